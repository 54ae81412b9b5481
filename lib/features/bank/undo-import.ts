import type { Day } from "@/lib/base/dates";
import { notFound } from "@/lib/base/errors";
import { lockUser, type Tx, transaction } from "@/lib/platform/db";
import { markDaysStale } from "@/lib/platform/jobs/stale-days";
import { BANK_LOCK } from "./accounts";
import { rememberIds } from "./store/removed-rows";
import { deleteRows, rewriteRows, rowColumnsSchema } from "./store/rows";

interface HeldRow {
  id: string;
  importKey: string;
  date: Day;
  amountMinor: number;
  description: string;
  otherHolders: number;
  /** How the other imports had the row, when all of them had it as pending. */
  pending: unknown;
}

function rowsHeldBy(tx: Tx, importId: string): Promise<HeldRow[]> {
  return tx.$queryRaw`
    SELECT t.id, t."importKey", t.date::text, t."amountMinor"::float8, t.description, others."otherHolders", others.pending
    FROM "ImportedRow" AS own
    JOIN "Transaction" AS t ON t.id = own."transactionId"
    CROSS JOIN LATERAL (
      SELECT count(*)::int AS "otherHolders",
        CASE WHEN count(pending) = count(*) THEN (array_agg(pending))[1] END AS pending
      FROM "ImportedRow" WHERE "transactionId" = t.id AND "importId" <> ${importId}
    ) AS others
    WHERE own."importId" = ${importId}`;
}

/** Removes the rows that only this import holds. Those that it posted go back to pending. */
export function undoImport({ userId, importId }: { userId: string; importId: string }) {
  return transaction(async (tx) => {
    await lockUser(tx, userId, BANK_LOCK);
    const found = await tx.bankImport.count({ where: { id: importId, account: { userId } } });
    if (found === 0) throw notFound("import");

    const held = await rowsHeldBy(tx, importId);
    const removed = held.filter(({ otherHolders }) => otherHolders === 0);
    const reverted = held.filter(({ pending }) => pending !== null);
    const restored = reverted.map(({ id, pending }) => ({ id, ...rowColumnsSchema.parse(pending) }));
    await tx.bankImport.delete({ where: { id: importId } });
    await rememberIds(tx, { userId, importId }, removed);
    await deleteRows(tx, removed);
    await rewriteRows(tx, restored);

    const days = new Set<Day>(restored.map(({ date }) => date));
    for (const { date } of [...removed, ...reverted]) days.add(date);
    await markDaysStale({ userId, days: [...days] }, tx);
    return { removed: removed.length, kept: held.length - removed.length };
  });
}
