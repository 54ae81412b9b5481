import { groupBy, sumOf } from "@/lib/base/collections";
import { type Day, monthOf } from "@/lib/base/dates";
import { CATEGORY_LABELS } from "@/lib/catalog/categories";
import { listSpending } from "@/lib/features/memories";
import { listNotes } from "@/lib/features/notes";
import type { Background } from "./facts";
import { money } from "./wording";

/** Longer notes, all four together, are given only as the rules that were read from them. */
const SHORT_NOTES_LENGTH = 4000;
const COMMENT = /<!--[\s\S]*?(?:-->|$)/g;

async function shortNotes(userId: string): Promise<Background["notes"]> {
  const notes = (await listNotes(userId)).map(
    ({ name, content }) =>
      [
        name,
        content
          .replace(COMMENT, "")
          .replace(/\s{2,}/g, (gap) => (gap.includes("\n") ? "\n" : " "))
          .trim(),
      ] as const,
  );
  return sumOf(notes.map(([, text]) => text.length)) <= SHORT_NOTES_LENGTH ? Object.fromEntries(notes) : null;
}

async function monthByCategory(userId: string, day: Day): Promise<string[]> {
  const spending = await listSpending({ userId, from: monthOf(day).from, to: day });
  return [...groupBy(spending, ({ category, amount }) => `${category} ${amount.currency}`).values()]
    .flatMap((group) => {
      const minor = sumOf(group.map(({ amount }) => amount.minor));
      return group.slice(0, 1).map(({ category, amount }) => ({ category, sum: { ...amount, minor } }));
    })
    .sort((a, b) => b.sum.minor - a.sum.minor)
    .map(({ category, sum }) => `${CATEGORY_LABELS[category]}: ${money(sum)}`);
}

/** What only a model can use. */
export async function loadBackground(userId: string, day: Day): Promise<Background> {
  const [notes, spending] = await Promise.all([shortNotes(userId), monthByCategory(userId, day)]);
  return { notes, spending };
}
