import { dayIn } from "@/lib/base/dates";
import { squash } from "@/lib/base/text";
import { db } from "@/lib/platform/db";
import type { User } from "@/lib/platform/db/generated/client";
import { phrasesIn, readQuestion } from "@/lib/readers/query/question";
import { listCategories } from "./categories/list";
import { type Filters, filtersSchema } from "./contract";
import { searchInMemories } from "./search";
import { sumMemories } from "./sums";
import { listTags } from "./tags";

async function recognise({ id: userId, timeZone }: User, text: string): Promise<Filters> {
  const phrases = phrasesIn(text);
  const known = await db().memory.groupBy({
    by: ["merchantKey", "merchant"],
    where: { userId, merchantKey: { in: phrases.map(squash) } },
  });
  const merchants = new Map(
    phrases.flatMap((phrase) =>
      known
        .filter(({ merchantKey }) => merchantKey === squash(phrase))
        .map(({ merchant }) => [phrase, merchant] as const),
    ),
  );
  const vocabulary = {
    today: dayIn(timeZone),
    categories: await listCategories(userId),
    tags: await listTags(userId),
    merchants,
  };
  return filtersSchema.safeParse(readQuestion(text, vocabulary)).data ?? { q: text };
}

/** The filters that a few typed words come to, with no model. Those that are `set` stay, unless the words say otherwise. */
export async function filtersFromWords(user: User, text: string, set: Filters = {}): Promise<Filters> {
  const read = await recognise(user, text);
  // "Work boots" may name no tag, and "RTX 2080" no year: a reading that finds nothing gives way.
  const isMisread =
    (await sumMemories(user.id, read)).length === 0 && (await searchInMemories(user.id, text)) !== null;
  if (isMisread) return { ...set, q: text };
  const { from, to, min, max, ...others } = read;
  return {
    ...set,
    q: undefined,
    ...Object.fromEntries(Object.entries(others).filter(([, value]) => value)),
    ...((from || to) && { from, to }),
    ...((min || max) && { min, max }),
  };
}
