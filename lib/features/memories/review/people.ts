import { groupBy } from "@/lib/base/collections";
import { roughDollars, toDecimal } from "@/lib/base/money";
import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { markAllDaysStale } from "@/lib/platform/jobs/stale-days";
import { personKeyOf } from "@/lib/readers/descriptor/person";
import type { PeopleChoice, Person } from "../contract";
import { changeMemories } from "../store/state";

const MOST_LISTED = 200;
/** Nobody moves less than this between their own accounts often enough to be asked. In minor units, of any currency. */
const LEAST_WORTH_ASKING = 10_000;

const unanswered = (userId: string) => Prisma.sql`
  SELECT "personKey" FROM "Memory" m WHERE "userId" = ${userId} AND "personKey" IS NOT NULL
    AND NOT EXISTS (SELECT FROM "PersonChoice" WHERE "userId" = ${userId} AND key = m."personKey")
  GROUP BY "personKey" HAVING sum("amountMinor") >= ${LEAST_WORTH_ASKING}`;

/** Needs you asks about all of them in one row. */
export const peopleToAskSql = (userId: string): Prisma.Sql =>
  Prisma.sql`SELECT 'people' WHERE EXISTS (${unanswered(userId)})`;

/** Those whom the user was asked about, or is to be. The largest sums come first. */
export async function listPeople(userId: string): Promise<Person[]> {
  const choices = await db().personChoice.findMany({ where: { userId }, orderBy: { name: "asc" } });
  const sums = await db().$queryRaw<
    { key: string; name: string; currency: string; minor: number; count: number }[]
  >`
    SELECT "personKey" AS key, min(merchant) AS name, currency::text, sum("amountMinor")::float8 AS minor, count(*)::int AS count
    FROM "Memory" WHERE "userId" = ${userId} AND "personKey" = ANY(${choices.map(({ key }) => key)}::text[] || ARRAY(${unanswered(userId)}))
    GROUP BY "personKey", currency`;
  const sent = groupBy(
    sums.toSorted((a, b) => (roughDollars(b) ?? 0) - (roughDollars(a) ?? 0)),
    ({ key }) => key,
  );
  const said = new Map(choices.map((choice) => [choice.key, choice]));
  return [...new Set([...sent.keys(), ...said.keys()])].slice(0, MOST_LISTED).map((key) => ({
    name: said.get(key)?.name ?? sent.get(key)?.[0]?.name ?? key,
    isHousehold: said.get(key)?.isHousehold ?? null,
    sent: (sent.get(key) ?? []).map(({ minor, currency, count }) => ({
      amount: toDecimal(minor, currency),
      currency,
      count,
    })),
  }));
}

export function choosePeople({
  userId,
  names,
  isHousehold,
}: PeopleChoice & { userId: string }): Promise<void> {
  const people = names
    .map((name) => ({ userId, key: personKeyOf(name), name }))
    .filter(({ key }) => key !== "");
  const where = { userId, key: { in: people.map(({ key }) => key) } };
  return changeMemories(userId, async (tx) => {
    const wasHousehold = (await tx.personChoice.count({ where: { ...where, isHousehold: true } })) > 0;
    await tx.personChoice.deleteMany({ where });
    if (isHousehold !== null)
      await tx.personChoice.createMany({
        data: people.map((person) => ({ ...person, isHousehold })),
        skipDuplicates: true,
      });
    if (isHousehold || wasHousehold) await markAllDaysStale(userId, tx);
  });
}
