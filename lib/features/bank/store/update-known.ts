import { isDeepStrictEqual } from "node:util";
import { decimalsOf } from "@/lib/base/money";
import type { Tx } from "@/lib/platform/db";
import {
  accountOfId,
  asRead,
  differ,
  differAtAll,
  inCurrency,
  type Row,
  type StoredRow,
  SYNC_LAYOUT,
} from "../row";
import { keepVersions } from "./holders";
import { rewriteRows } from "./rows";

type Change = "posted" | "corrected" | "completed" | null;

/** What one file knows of a row stays when another lacks it. An app's later export replaces its earlier one. */
const filingOf = (row: Row, stored: Row) => ({
  category: stored.category ?? row.category,
  merchantCode: stored.merchantCode ?? row.merchantCode,
  annotations: row.annotations ?? stored.annotations,
});

/** Two files' rows of different sums are one only as an unmarked hold and its charge, which is the larger. */
function addsTip(row: Row, stored: StoredRow): boolean {
  const [now, before] = [asRead(row), asRead(stored)];
  const areFromFiles = row.externalId === null && stored.externalId === null;
  return areFromFiles && !row.isPending && now.currency === before.currency && now.minor < before.minor;
}

function changeOf(row: Row, stored: StoredRow): Change {
  if (stored.isPending !== row.isPending) return stored.isPending ? "posted" : null;
  if (addsTip(row, stored)) return "posted";
  // A sync only recognises a file's row, which may say more than it does.
  const mayCorrect = !accountOfId(row) || stored.layout === SYNC_LAYOUT;
  const isResent = mayCorrect && row.externalId !== null && row.externalId === stored.externalId;
  const statesCurrency = row.currency !== stored.currency && !row.assumedCurrency;
  const wasRounded = decimalsOf(asRead(row).currency) > decimalsOf(asRead(stored).currency);
  if ((isResent || statesCurrency || wasRounded) && differ(row, stored)) return "corrected";
  const addsParty = !stored.payee && !stored.note && Boolean(row.payee ?? row.note);
  const addsFiling = !isDeepStrictEqual(filingOf(row, stored), filingOf(stored, stored));
  return addsParty || addsFiling || (row.externalId && !stored.externalId) ? "completed" : null;
}

function nextOf(row: Row, stored: StoredRow, change: Change): StoredRow {
  const externalId = stored.externalId ?? row.externalId;
  const filing = filingOf(row, stored);
  if (change === "completed")
    return {
      ...stored,
      ...filing,
      externalId,
      payee: stored.payee ?? row.payee,
      note: stored.note ?? row.note,
    };
  if (!change) return stored;
  // A guess at the currency never overrules what is stored.
  return {
    ...stored,
    ...(row.assumedCurrency ? inCurrency(row, stored.currency) : row),
    ...filing,
    externalId,
  };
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
    changed.filter(({ stored, next }) => differAtAll(stored, next)).map(({ stored }) => stored),
  );
  await rewriteRows(
    tx,
    changed.map(({ next }) => next),
  );
  return { updates, days: changed.flatMap(({ stored, next }) => [stored.date, next.date]) };
}
