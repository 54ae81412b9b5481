import type { Day } from "@/lib/base/dates";
import { notFound } from "@/lib/base/errors";
import type { Reading } from "@/lib/catalog/rules/reading";
import type { CategoryNames } from "@/lib/catalog/rules/subject";
import type { Limit, Understanding } from "@/lib/catalog/rules/types";
import { understandingOf, type WrittenRule } from "@/lib/catalog/rules/understanding";
import { filedShopsSql, listCategoryNames, listFiledShops } from "@/lib/features/memories";
import { db } from "@/lib/platform/db";
import { isHeldUp } from "@/lib/platform/db/guests";
import { UserCache } from "@/lib/platform/users/user-cache";
import { readStaleNotes } from "./catch-up";
import { READER_SQL } from "./read";
import { loadLines, type StoredLine } from "./rows";

const caches = { active: new UserCache<Understanding>(), all: new UserCache<Understanding>() };

/** Makes sure that the stored rules are current, and returns a text that changes whenever one of them does. */
export async function currentEdition(userId: string): Promise<string | null> {
  // Raw, because this is asked at every checkout and Prisma would make two queries of it.
  const ask = () => db().$queryRaw<{ edition: string | null; isStale: boolean | null }[]>`
    SELECT concat(string_agg(concat_ws(':', n.id, n."ruleEdition", n."readWith"), ' ' ORDER BY n.name),
        (SELECT md5(string_agg(filed::text, ' ' ORDER BY filed)) FROM (${filedShopsSql(userId)}) filed)) AS edition,
      min(n."readWith") <> max(n."readWith") OR min(n."readWith") <> ${READER_SQL} AS "isStale"
    FROM "User" u LEFT JOIN "Note" n ON n."userId" = u.id WHERE u.id = ${userId} GROUP BY u.id`;
  const [state] = await ask();
  if (!state) throw notFound("user");
  // A shopper is better served by the rules as last read than by waiting for an import.
  if (!state.isStale || (await isHeldUp(userId))) return state.edition;
  await readStaleNotes(userId);
  return (await ask())[0]?.edition ?? null;
}

const writtenRules = (lines: StoredLine[], withSuggested: boolean): WrittenRule[] =>
  lines.flatMap(({ note, writtenOn, rules }) =>
    rules
      .filter(({ status }) => status === "active" || (withSuggested && status === "suggested"))
      .map(({ id, reading, quote, status, earlier }) => ({
        source: { note, text: quote, ruleId: id, ...(status === "suggested" && { isSuggested: true }) },
        reading,
        writtenOn,
        earlier,
      })),
  );

export const understandLines = (
  lines: StoredLine[],
  withSuggested: boolean,
  names: CategoryNames,
): Understanding => understandingOf(writtenRules(lines, withSuggested), names);

/** What a limit that is not written yet would cover, beside the user's others. */
export async function previewLimit(
  userId: string,
  reading: Reading,
  writtenOn: Day,
): Promise<Limit | undefined> {
  const rules = writtenRules(await loadLines(db(), { userId }), false);
  const { limits } = understandingOf(
    [...rules, { source: { note: "Budget.md", text: "" }, reading, writtenOn }],
    await listCategoryNames(userId),
  );
  return limits.find(({ ruleId }) => !ruleId);
}

/** The active rules, and on request the suggested ones, marked. The same object is returned until one changes. */
export async function getUnderstanding(
  userId: string,
  { withSuggested = false } = {},
): Promise<Understanding> {
  return caches[withSuggested ? "all" : "active"].get(userId, [await currentEdition(userId)], async () => ({
    ...understandLines(await loadLines(db(), { userId }), withSuggested, await listCategoryNames(userId)),
    filedShops: await listFiledShops(userId),
  }));
}
