import { groupBy } from "@/lib/base/collections";
import type { Tx } from "@/lib/platform/db";
import type { BankAccount } from "@/lib/platform/db/generated/client";
import { markAllDaysStale } from "@/lib/platform/jobs/stale-days";
import { relabel } from "../currency";
import { findOverlap } from "../overlap/find-overlap";
import { spanOfRows } from "../overlap/stretches";
import { rowSchema, type StoredRow } from "../row";
import { asHeldBy, type HeldRow, type Holder, holdRows, loadHeldRows, revertRows } from "./holders";
import { reviewLapsed } from "./lapsed";
import { idsHeldBy, loadRowsNear } from "./load-rows";
import { insertRows, keyMaker, removeRows, rewriteRows } from "./rows";
import { siblingsOf, withoutSiblings } from "./siblings";
import { updateKnown } from "./update-known";
import { writeAsJson } from "./write-as-json";

/** Two rows turned out to be one. What the user said of the one that went holds for the one that stays. */
export type OnReplaced = (tx: Tx, userId: string, pairs: { gone: string; kept: string }[]) => Promise<void>;

interface Relocation {
  from: BankAccount;
  to: BankAccount;
  /** Without them, everything in the account goes. */
  importIds?: string[];
  onReplaced?: OnReplaced;
}

interface Traveller {
  stored: StoredRow;
  /** As the imports that move have it. */
  row: StoredRow;
  moving: Holder[];
  staying: Holder[];
}

async function loadTravellers(
  tx: Tx,
  { from, to, importIds }: Relocation,
  rowIds: string[],
): Promise<Traveller[]> {
  const moves = ({ importId, accountId }: Holder) =>
    accountId === to.id || (importIds?.includes(importId) ?? true);
  return (await loadHeldRows(tx, rowIds)).map(({ stored, holders }) => {
    const isKept = holders.some((holder) => holder.accountId === from.id && !moves(holder));
    const staying = isKept ? holders.filter((holder) => !moves(holder)) : [];
    const moving = holders.filter((holder) => !staying.includes(holder));
    return { stored, row: asHeldBy(stored, moving), moving, staying };
  });
}

async function pairUp(
  tx: Tx,
  travellers: Traveller[],
  stored: StoredRow[],
): Promise<Map<StoredRow, StoredRow>> {
  const importIds = [...new Set(travellers.flatMap(({ moving }) => moving.map(({ importId }) => importId)))];
  const byLayout = groupBy(
    travellers.map(({ row }) => row),
    ({ layout }) => layout,
  );
  const incoming = [...byLayout].map(([layout, rows]) => ({ layout, rows }));
  // Two rows of one file are never one.
  const theirs = await idsHeldBy(tx, importIds);
  const others = stored.filter(({ id }) => !theirs.has(id));
  const free = new Set(await withoutSiblings(tx, await siblingsOf(tx, importIds), incoming, others));

  const pairs = new Map<StoredRow, StoredRow>();
  for (const part of incoming) {
    for (const [row, found] of findOverlap(part, [{ rows: [...free], isSameAccount: true }])) {
      pairs.set(row, found);
      free.delete(found);
    }
  }
  return pairs;
}

function letGo(tx: Tx, travellers: Traveller[]): Promise<void> {
  return writeAsJson(
    travellers.flatMap(({ stored, moving }) =>
      moving.map(({ importId }) => ({ importId, transactionId: stored.id })),
    ),
    (json) => tx.$executeRaw`
      DELETE FROM "ImportedRow" held USING json_populate_recordset(NULL::"ImportedRow", ${json}::text::json) r
      WHERE held."importId" = r."importId" AND held."transactionId" = r."transactionId"`,
  );
}

async function moveRows(tx: Tx, relocation: Relocation, travellers: Traveller[]): Promise<number> {
  const { from, to, onReplaced } = relocation;
  const { userId } = to;
  const rows = travellers.map(({ row }) => row);
  const stored = await loadRowsNear(tx, { userId, accountIds: [to.id], period: spanOfRows(rows), rows });
  const pairs = await pairUp(tx, travellers, stored);
  const keyOf = keyMaker(to, stored);
  const isAlone = ({ staying }: Traveller) => staying.length === 0;
  const unknown = travellers.filter(({ row }) => !pairs.has(row));
  const known = travellers.flatMap((traveller) => {
    const found = pairs.get(traveller.row);
    return found ? { traveller, row: rowSchema.parse(traveller.row), stored: found } : [];
  });

  await rewriteRows(
    tx,
    unknown.filter(isAlone).map(({ row }) => ({ ...row, accountId: to.id, importKey: keyOf(row) })),
  );
  const shared = unknown.filter((traveller) => !isAlone(traveller));
  const copies = await insertRows(
    tx,
    to,
    shared.map(({ row, moving }) => ({ row, moving, layout: row.layout, importKey: keyOf(row) })),
  );
  await letGo(tx, [...shared, ...known.map(({ traveller }) => traveller)]);
  const { updates } = await updateKnown(tx, known);
  await holdRows(tx, [
    ...copies.flatMap(({ id, row, moving }) =>
      moving.map((holder) => ({ ...holder, stored: { ...row, id } })),
    ),
    ...updates.flatMap(({ traveller, next }) =>
      traveller.moving.map((holder) => ({ ...holder, stored: next })),
    ),
  ]);

  const replaced = known.filter(({ traveller }) => isAlone(traveller));
  await onReplaced?.(
    tx,
    userId,
    replaced.map(({ traveller, stored: kept }) => ({ gone: traveller.stored.id, kept: kept.id })),
  );
  await removeRows(
    tx,
    { userId, cause: from.id },
    replaced.map(({ traveller }) => traveller.stored),
  );
  const left = travellers.filter((traveller) => !isAlone(traveller));
  await revertRows(
    tx,
    left.map((each): HeldRow => ({ stored: each.stored, holders: each.staying })),
  );
  return known.length;
}

/**
 * Moves imports and their rows to another account. Rows keep their ids. One that is there already counts
 * once, and one that an import which stays also holds is then in both.
 */
export async function relocate(tx: Tx, relocation: Relocation) {
  const { from, to, importIds } = relocation;
  const rows = await tx.transaction.findMany({
    where: { accountId: from.id, ...(importIds && { holders: { some: { importId: { in: importIds } } } }) },
    select: { id: true },
  });
  const travellers = await loadTravellers(
    tx,
    relocation,
    rows.map(({ id }) => id),
  );
  const alreadyThere = travellers.length > 0 ? await moveRows(tx, relocation, travellers) : 0;
  await tx.bankImport.updateMany({
    where: { accountId: from.id, ...(importIds && { id: { in: importIds } }) },
    data: { accountId: to.id },
  });
  const { currency, isCurrencyKnown } =
    to.isCurrencyKnown || (to.currency && !from.isCurrencyKnown) ? to : from;
  if (currency && (isCurrencyKnown || !to.currency)) await relabel(tx, to, currency, isCurrencyKnown);
  for (const { id } of [from, to]) await reviewLapsed(tx, id);
  await markAllDaysStale(to.userId, tx);
  return {
    moved: travellers.length - alreadyThere,
    alreadyThere,
    inBoth: travellers.filter(({ staying }) => staying.length > 0).length,
  };
}

/**
 * Call when an account has lost imports. A row that another account's file had too, and that was stored once,
 * then goes to that account. Version 0.1.0 kept a file of several accounts under the first, so its rows stay.
 */
export async function passOnRows(tx: Tx, from: BankAccount): Promise<void> {
  const rows = await tx.$queryRaw<{ id: string; heirId: string }[]>`
    SELECT t.id, min(i."accountId") AS "heirId"
    FROM "Transaction" t JOIN "ImportedRow" held ON held."transactionId" = t.id JOIN "BankImport" i ON i.id = held."importId"
    WHERE t."accountId" = ${from.id} GROUP BY t.id
    HAVING NOT bool_or(i."accountId" = ${from.id} OR jsonb_array_length(i.report->'accounts') > 1)`;
  for (const [heirId, own] of groupBy(rows, (row) => row.heirId)) {
    const to = await tx.bankAccount.findUniqueOrThrow({ where: { id: heirId } });
    await moveRows(
      tx,
      { from, to },
      await loadTravellers(
        tx,
        { from, to },
        own.map(({ id }) => id),
      ),
    );
    if (!to.currency && from.currency) await relabel(tx, to, from.currency, from.isCurrencyKnown);
  }
  if (rows.length > 0) await markAllDaysStale(from.userId, tx);
}
