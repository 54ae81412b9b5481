import { groupBy } from "@/lib/base/collections";
import { fromDbDate, toDbDate } from "@/lib/base/dates";
import { minorOrNull } from "@/lib/base/money";
import type { Tx } from "@/lib/platform/db";
import { Prisma, type Transaction } from "@/lib/platform/db/generated/client";
import { DAYS_TO_POST } from "@/lib/readers/statement/posting";
import { annotationsSchema } from "../annotations";
import { type Stretch, widened } from "../overlap/stretches";
import { type Row, rowSchema, type StoredRow } from "../row";

export const storedRowOf = (row: Omit<Transaction, "userId">): StoredRow => ({
  ...row,
  date: fromDbDate(row.date),
  otherDate: row.otherDate && fromDbDate(row.otherDate),
  amountMinor: Number(row.amountMinor),
  annotations: row.annotations === null ? null : annotationsSchema.parse(row.annotations),
  assumedAmountMinor: minorOrNull(row.assumedAmountMinor),
  originalAmountMinor: minorOrNull(row.originalAmountMinor),
});

interface Neighbourhood {
  userId: string;
  accountIds: string[];
  period: Stretch;
  rows: Row[];
}

/** Every stored row that one of these could turn out to be. */
export async function loadRowsNear(tx: Tx, { userId, accountIds, period, rows }: Neighbourhood) {
  const { from, until } = widened(period, DAYS_TO_POST);
  const externalIds = rows.flatMap(({ externalId }) => externalId ?? []);
  const byId = externalIds.length > 0 ? [{ externalId: { in: externalIds } }] : [];
  const date = { gte: toDbDate(from), lte: toDbDate(until) };
  const where = { userId, accountId: { in: accountIds }, OR: [{ date }, ...byId] };
  const stored = await tx.transaction.findMany({ where, omit: { userId: true } });
  if (stored.length === 0) return [];
  const holders = await tx.importedRow.findMany({
    where: { version: { not: Prisma.DbNull }, transaction: where },
  });
  const holdersOf = groupBy(holders, ({ transactionId }) => transactionId);
  return stored.map(
    (row): StoredRow => ({
      ...storedRowOf(row),
      versions: holdersOf.get(row.id)?.map(({ version }) => rowSchema.parse(version)),
    }),
  );
}

/** The ids of the rows that these imports hold. */
export async function idsHeldBy(tx: Tx, importIds: string[]): Promise<Set<string>> {
  const held = await tx.importedRow.findMany({
    where: { importId: { in: importIds } },
    select: { transactionId: true },
  });
  return new Set(held.map(({ transactionId }) => transactionId));
}
