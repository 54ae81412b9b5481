import type { Day } from "@/lib/base/dates";
import { notFound } from "@/lib/base/errors";
import { type Tx, transaction } from "@/lib/platform/db";
import type { BankImport } from "@/lib/platform/db/generated/client";
import { markDaysStale } from "@/lib/platform/jobs/stale-days";
import { markCoverageStale, stretchOf } from "./coverage";
import type { UndoResult } from "./report";
import { loadHeldRows, revertRows } from "./store/holders";
import { reviewLapsed } from "./store/lapsed";
import { passOnRows } from "./store/relocate";
import { removeRows } from "./store/rows";
import { anyOfIds } from "./store/write-as-json";

export interface ImportRef {
  userId: string;
  importId: string;
}

/** What one upload brought to each account. */
export async function requireParts(tx: Tx, { userId, importId }: ImportRef): Promise<BankImport[]> {
  const parts = await tx.bankImport.findMany({
    where: { account: { userId }, OR: [{ id: importId }, { firstPartId: importId }] },
  });
  if (parts.length === 0) throw notFound("import");
  return parts;
}

interface Held {
  id: string;
  accountId: string;
  importKey: string;
  date: Day;
  amountMinor: number;
  description: string;
  isShared: boolean;
}

function rowsHeldBy(tx: Tx, importIds: string[]): Promise<Held[]> {
  const ours = anyOfIds(JSON.stringify(importIds));
  return tx.$queryRaw`
    SELECT t.id, t."accountId", t."importKey", t.date::text, t."amountMinor"::float8, t.description,
      EXISTS (SELECT FROM "ImportedRow" WHERE "transactionId" = t.id AND NOT "importId" = ${ours}) AS "isShared"
    FROM "Transaction" t WHERE t.id IN (SELECT "transactionId" FROM "ImportedRow" WHERE "importId" = ${ours})`;
}

/** Removes the rows that only these imports hold. What they posted, corrected or released goes back. */
export async function dropImports(
  tx: Tx,
  { userId, cause }: { userId: string; cause: string },
  imports: BankImport[],
): Promise<UndoResult> {
  const ids = imports.map(({ id }) => id);
  const held = await rowsHeldBy(tx, ids);
  const removed = held.filter(({ isShared }) => !isShared);
  const kept = held.filter(({ isShared }) => isShared);

  await tx.bankImport.deleteMany({ where: { id: { in: ids } } });
  await removeRows(tx, { userId, cause }, removed);
  const reverted = await revertRows(
    tx,
    await loadHeldRows(
      tx,
      kept.map(({ id }) => id),
    ),
  );
  const accountIds = [...new Set([...imports, ...kept].map(({ accountId }) => accountId))];
  for (const account of await tx.bankAccount.findMany({ where: { id: { in: accountIds } } })) {
    if (kept.length > 0) await passOnRows(tx, account);
    await reviewLapsed(tx, account.id);
  }

  await markDaysStale({ userId, days: [...new Set([...reverted, ...removed.map(({ date }) => date)])] }, tx);
  await markCoverageStale(tx, userId, imports.map(stretchOf));
  return { removed: removed.length, kept: kept.length };
}

export function undoImport(ref: ImportRef): Promise<UndoResult> {
  const { userId, importId } = ref;
  return transaction(userId, async (tx) =>
    dropImports(tx, { userId, cause: importId }, await requireParts(tx, ref)),
  );
}
