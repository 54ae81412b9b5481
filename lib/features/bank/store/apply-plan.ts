import { groupBy } from "@/lib/base/collections";
import type { Tx } from "@/lib/platform/db";
import { markDaysStale } from "@/lib/platform/jobs/stale-days";
import { mapInTurns } from "@/lib/platform/jobs/yield-to-requests";
import type { ImportPlan } from "../overlap/plan-import";
import { type Row, rowsSchema, type StoredRow } from "../row";
import { holdRows, loadHeldRows } from "./holders";
import { type Home, insertRows, keyMaker, removeRows } from "./rows";
import { updateKnown } from "./update-known";

export interface Placement {
  account: Home;
  importId: string;
  layout: string;
  /** The account's rows from around these days. */
  stored: StoredRow[];
}

async function noteLapsed(tx: Tx, importId: string, rows: Row[]): Promise<void> {
  if (rows.length === 0) return;
  const json = JSON.stringify(rowsSchema.parse(rows));
  await tx.$executeRaw`UPDATE "BankImport" SET lapsed = lapsed || ${json}::text::jsonb WHERE id = ${importId}`;
}

async function release(tx: Tx, { account, importId }: Placement, rows: StoredRow[]): Promise<void> {
  const held = await loadHeldRows(
    tx,
    rows.map(({ id }) => id),
  );
  const holders = held.flatMap((each) => each.holders);
  for (const [holderId, own] of groupBy(holders, (holder) => holder.importId))
    await noteLapsed(
      tx,
      holderId,
      own.map(({ row }) => row),
    );
  await removeRows(tx, { userId: account.userId, cause: importId }, rows);
}

/** Carries a plan out for an import, and counts what it did. */
export async function applyPlan(tx: Tx, placement: Placement, plan: ImportPlan) {
  const { account, importId, layout } = placement;
  const keyOf = keyMaker(account, placement.stored);
  const inserted = await insertRows(
    tx,
    account,
    await mapInTurns(plan.add, (row) => ({ row, layout, importKey: keyOf(row) })),
  );
  const { updates, days } = await updateKnown(tx, plan.known);
  await holdRows(tx, [
    ...(await mapInTurns(inserted, ({ id, row }) => ({ importId, row, stored: { ...row, id } }))),
    ...updates.map(({ row, next }) => ({ importId, row, stored: next })),
  ]);
  await release(tx, placement, plan.release);
  await noteLapsed(tx, importId, plan.outdated);

  const changed = new Set([...days, ...[...plan.add, ...plan.release].map(({ date }) => date)]);
  await markDaysStale({ userId: account.userId, days: [...changed] }, tx);
  const count = (wanted: string) => updates.filter(({ change }) => change === wanted).length;
  const [settled, updated] = [count("posted"), count("corrected")];
  return {
    added: plan.add.length,
    alreadyThere: updates.length - settled - updated,
    settled,
    updated,
    released: plan.release.length + plan.outdated.length,
  };
}
