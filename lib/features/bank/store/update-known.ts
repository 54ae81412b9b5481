import { decimalsOf } from "@/lib/base/money";
import type { Tx } from "@/lib/platform/db";
import { asRead, differ, inCurrency, type Row, type StoredRow } from "../row";
import { keepVersions } from "./holders";
import { rewriteRows } from "./rows";

type Change = "posted" | "corrected" | "completed" | null;

function changeOf(row: Row, stored: StoredRow): Change {
  if (stored.isPending !== row.isPending) return stored.isPending ? "posted" : null;
  const isResent = row.externalId !== null && row.externalId === stored.externalId;
  const statesCurrency = row.currency !== stored.currency && !row.assumedCurrency;
  const wasRounded = decimalsOf(asRead(row).currency) > decimalsOf(asRead(stored).currency);
  if ((isResent || statesCurrency || wasRounded) && differ(row, stored)) return "corrected";
  const addsParty = !stored.payee && !stored.note && Boolean(row.payee ?? row.note);
  return addsParty || (row.externalId && !stored.externalId) ? "completed" : null;
}

function nextOf(row: Row, stored: StoredRow, change: Change): StoredRow {
  const externalId = stored.externalId ?? row.externalId;
  if (change === "completed")
    return { ...stored, externalId, payee: stored.payee ?? row.payee, note: stored.note ?? row.note };
  if (!change) return stored;
  // A guess at the currency never overrules what is stored.
  return { ...stored, ...(row.assumedCurrency ? inCurrency(row, stored.currency) : row), externalId };
}

/** Gives stored rows what is new in the incoming rows that they are. */
export async function updateKnown<Pair extends { row: Row; stored: StoredRow }>(tx: Tx, pairs: Pair[]) {
  const updates = pairs.map((pair) => {
    const change = changeOf(pair.row, pair.stored);
    return { ...pair, change, next: nextOf(pair.row, pair.stored, change) };
  });
  const changed = updates.filter(({ change }) => change !== null);
  await keepVersions(
    tx,
    changed.filter(({ stored, next }) => differ(stored, next)).map(({ stored }) => stored),
  );
  await rewriteRows(
    tx,
    changed.map(({ next }) => next),
  );
  return { updates, days: changed.flatMap(({ stored, next }) => [stored.date, next.date]) };
}
