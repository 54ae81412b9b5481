import { addDays, dayOrNull, earlierOf, laterOf, toDbDate } from "@/lib/base/dates";
import { type Tx, transaction } from "@/lib/platform/db";
import type { SyncedAccount } from "@/lib/platform/db/generated/client";
import { removeSample } from "@/lib/platform/users/sample-mode";
import type { ListedAccount } from "@/lib/readers/statement/listing";
import type { Stretch } from "../overlap/stretches";
import type { OnReplaced } from "../store/relocate";
import type { ConnectionRef } from "./events";
import { type Fetched, hasHistoryEnded, type Window } from "./fetch-windows";
import { type Health, healthOf } from "./health";
import { storeRows } from "./store-rows";
import { isLeftOut } from "./synced-accounts";

/** What some windows in a row have for one account. */
export interface Delivery extends ListedAccount {
  /** The days that were asked for. */
  days: Stretch;
  /** It reaches today, and so lists every hold. */
  isCurrent: boolean;
  health: Health;
}

/** A window that lacks the account ends the run of days. */
function windowsWith(key: string, windows: Window[]): Window[] {
  const end = windows.findIndex(({ accounts }) => !accounts.some((account) => account.key === key));
  return end < 0 ? windows : windows.slice(0, end);
}

function deliveryOf(key: string, all: Window[], known: SyncedAccount[], isCurrent: boolean): Delivery | null {
  const windows = windowsWith(key, all);
  const parts = windows.flatMap(({ accounts }) => accounts.filter((account) => account.key === key));
  const [newest, first, last] = [parts[0], windows[0], windows.at(-1)];
  if (!newest?.currency || !first || !last) return null;
  // Holds come in every window. Of two rows with one id, the posted one stands.
  const rows = parts
    .flatMap((part) => part.rows.filter(({ isPending }) => isCurrent || !isPending))
    .sort((a, b) => Number(b.isPending) - Number(a.isPending));
  const account = {
    ...newest,
    rows: [...new Map(rows.map((row) => [row.externalId, row])).values()],
    skipped: [...new Map(parts.flatMap(({ skipped }) => skipped).map((row) => [row.text, row])).values()],
  };
  const days = { from: last.days.from, until: first.days.until };
  return { ...account, days, isCurrent, health: healthOf(account, windows, known) };
}

/** How far the account has now been read, in both directions. */
function progressOf(state: SyncedAccount, { key, days, asOf, isCurrent }: Delivery, windows: Window[]) {
  const [searchedFrom, syncedUntil] = [dayOrNull(state.searchedFrom), dayOrNull(state.syncedUntil)];
  const heardUntil = earlierOf(asOf ?? days.until, days.until);
  const goesFurther = !searchedFrom || days.from < searchedFrom;
  // A catching up that was cut short is begun again.
  const joins = isCurrent && (!syncedUntil || days.from <= addDays(syncedUntil, 1));
  const isAbsentBefore = windowsWith(key, windows).length < windows.length;
  return {
    searchedFrom: toDbDate(earlierOf(searchedFrom ?? days.from, days.from)),
    syncedUntil: joins ? toDbDate(laterOf(syncedUntil ?? heardUntil, heardUntil)) : state.syncedUntil,
    isBackfilled: state.isBackfilled || (goesFurther && (isAbsentBefore || hasHistoryEnded(windows, [key]))),
  };
}

interface AccountSync extends ConnectionRef {
  key: string;
  fetched: Fetched;
  onReplaced: OnReplaced;
}

async function storeWindows(tx: Tx, sync: AccountSync, windows: Window[]): Promise<void> {
  const { userId, connectionId, key, fetched, onReplaced } = sync;
  const known = await tx.syncedAccount.findMany({ where: { connectionId } });
  const state = known.find((account) => account.key === key);
  const delivery = deliveryOf(key, windows, known, windows === fetched.current);
  if (!state || isLeftOut(state) || !delivery) return;

  // One that is no longer listed may be this one, linked anew.
  const others = known.filter((other) => other !== state && other.state !== "missing");
  const otherImportIds = others.flatMap(({ importId }) => importId ?? []);
  const importId = await storeRows(
    tx,
    { userId, importId: state.importId, otherImportIds, onReplaced },
    delivery,
  );
  await tx.syncedAccount.update({
    where: { id: state.id },
    data: {
      importId,
      hasHadRows: importId !== null,
      ...(delivery.health !== "failed" && progressOf(state, delivery, windows)),
    },
  });
}

/** Stores what was fetched for one account, whole or not at all. */
export function syncAccount(sync: AccountSync): Promise<void> {
  return transaction(sync.userId, async (tx) => {
    await removeSample(tx, sync.userId);
    await storeWindows(tx, sync, sync.fetched.current);
    await storeWindows(tx, sync, sync.fetched.older);
  });
}
