import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { listAccounts } from "./accounts";

export type BankNeeds = Awaited<ReturnType<typeof listBankNeeds>>;

/** More take their place as these are settled. */
const MAX_ROWS_SHOWN = 50;

interface UnreadRowView {
  id: string;
  importId: string;
  /** How many of its file's rows wait. */
  inFile: number;
  line: number;
  reason: string;
  text: string;
  fileName: string;
  account: string;
  currency: string | null;
}

const unreadSql = (userId: string) => Prisma.sql`
  SELECT DISTINCT ON (r.key) r.id, r."importId", r.line, r.reason, r.text, i.name AS "fileName", a.name AS account, a.currency::text
  FROM "UnreadRow" r JOIN "BankImport" i ON i.id = r."importId" JOIN "BankAccount" a ON a.id = i."accountId"
  WHERE a."userId" = ${userId} AND NOT r."isDismissed" AND r.typed IS NULL
  ORDER BY r.key, r.id`;

/** A question lapses when either account has lost its imports. */
const doubtsSql = (userId: string) => Prisma.sql`
  SELECT a.id, array_agg(other.id ORDER BY other.name) AS "mayBe"
  FROM "BankAccount" a JOIN "BankAccount" other ON other.id = ANY(a."mayBe") AND other."userId" = a."userId"
  WHERE a."userId" = ${userId}
    AND EXISTS (SELECT FROM "BankImport" WHERE "accountId" = a.id)
    AND EXISTS (SELECT FROM "BankImport" WHERE "accountId" = other.id)
  GROUP BY a.id`;

async function listDoubtfulAccounts(userId: string) {
  const doubts = await db().$queryRaw<{ id: string; mayBe: string[] }[]>`${doubtsSql(userId)} ORDER BY a.id`;
  const accounts = doubts.length > 0 ? await listAccounts(userId) : [];
  return doubts.flatMap(({ id, mayBe }) => {
    const account = accounts.find((each) => each.id === id);
    return account ? { account, mayBe: accounts.filter((each) => mayBe.includes(each.id)) } : [];
  });
}

export async function listBankNeeds(userId: string) {
  const unread = await db().$queryRaw<(UnreadRowView & { total: number })[]>`
    SELECT *, count(*) OVER ()::int AS total, count(*) OVER (PARTITION BY "importId")::int AS "inFile"
    FROM (${unreadSql(userId)}) unread ORDER BY "importId", line LIMIT ${MAX_ROWS_SHOWN}`;
  return {
    accounts: await listDoubtfulAccounts(userId),
    unreadRows: unread.map(({ total: _, ...row }): UnreadRowView => row),
    unreadCount: unread[0]?.total ?? 0,
  };
}

/** One distinct text for each entry of Needs you. */
export const bankNeedsSql = (userId: string): Prisma.Sql => Prisma.sql`
  SELECT id FROM (${doubtsSql(userId)}) doubts
  UNION SELECT 'unread rows' WHERE EXISTS (${unreadSql(userId)})`;
