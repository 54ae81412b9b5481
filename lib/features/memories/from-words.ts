import { dayIn } from "@/lib/base/dates";
import { squash } from "@/lib/base/text";
import { db } from "@/lib/platform/db";
import type { User } from "@/lib/platform/db/generated/client";
import { phrasesIn, readQuestion } from "@/lib/readers/query/question";
import { listCategories } from "./categories/list";
import { type Filters, filtersSchema } from "./contract";
import { listTags } from "./tags";

/** The filters that a few typed words come to, with no model. */
export async function filtersFromWords({ id: userId, timeZone }: User, text: string): Promise<Filters> {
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
