import { sumOf } from "@/lib/base/collections";
import { type Day, monthOf } from "@/lib/base/dates";
import { nameOfCategory } from "@/lib/catalog/user-categories";
import { listCategories, sumMemories } from "@/lib/features/memories";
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
  const categories = await listCategories(userId);
  return (await sumMemories(userId, { from: monthOf(day).from, to: day }, ["category"]))
    .sort((a, b) => b.minor - a.minor)
    .map((sum) => `${nameOfCategory(categories, String(sum.keys))}: ${money(sum)}`);
}

/** What only a model can use. */
export async function loadBackground(userId: string, day: Day): Promise<Background> {
  const [notes, spending] = await Promise.all([shortNotes(userId), monthByCategory(userId, day)]);
  return { notes, spending };
}
