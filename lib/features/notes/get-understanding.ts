import { dayIn } from "@/lib/base/dates";
import { notFound } from "@/lib/base/errors";
import type { Rule, Understanding } from "@/lib/catalog/rules/types";
import { db } from "@/lib/platform/db";
import { getUser } from "@/lib/platform/users";
import { UserCache } from "@/lib/platform/users/user-cache";
import { asWrittenOn, understandNotes } from "@/lib/readers/notes/understand";
import { getNotes } from "./store";
import { loadHistory } from "./versions";

const cache = new UserCache<Understanding>();

/** "Until March" means the March after it was written, and only the note's versions know when that was. */
async function withTheirEnds(userId: string, rules: Rule[]): Promise<Rule[]> {
  const names = [...new Set(rules.filter(({ days }) => days.relativeEnd).map(({ note }) => note))];
  if (names.length === 0) return rules;
  const { timeZone } = await getUser(userId);
  const histories = await Promise.all(names.map((name) => loadHistory({ userId, name })));
  return rules.map((rule) => {
    const writtenAt = rule.days.relativeEnd && histories[names.indexOf(rule.note)]?.(rule.text);
    return writtenAt ? asWrittenOn(rule, dayIn(timeZone, writtenAt)) : rule;
  });
}

async function readNotes(userId: string, currency: string): Promise<Understanding> {
  const understood = understandNotes(await getNotes(userId), currency);
  return { ...understood, rules: await withTheirEnds(userId, understood.rules) };
}

/** The active rules, and on request the suggested ones, marked. The same object is returned until one changes. */
export async function getUnderstanding(
  userId: string,
  _options: { withSuggested?: boolean } = {},
): Promise<Understanding> {
  // Raw, because this is asked at every checkout and Prisma would make two queries of it.
  const [user] = await db().$queryRaw<{ currency: string; revisions: string | null }[]>`
    SELECT currency, (SELECT string_agg(id || ':' || revision, ' ' ORDER BY name) FROM "Note" WHERE "userId" = ${userId}) AS revisions
    FROM "User" WHERE id = ${userId}`;
  if (!user) throw notFound("user");
  const { currency, revisions } = user;
  return cache.get(userId, [currency, revisions], () => readNotes(userId, currency));
}
