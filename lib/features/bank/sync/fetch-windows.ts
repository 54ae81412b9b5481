import { addDays, type Day, dayIn, earlierOf, fromDbDate } from "@/lib/base/dates";
import { type AppError, isAppError } from "@/lib/base/errors";
import { decrypt } from "@/lib/platform/config/crypto";
import type { BankConnection, SyncedAccount } from "@/lib/platform/db/generated/client";
import { startTurn } from "@/lib/platform/jobs/turn";
import type { Listing } from "@/lib/readers/statement/listing";
import type { Stretch } from "../overlap/stretches";
import { healthOf } from "./health";
import { providerOf } from "./providers";
import { takeRequest } from "./quota";
import { isLeftOut } from "./synced-accounts";

/** A bank may book a row under a day that has been synced already. */
const OVERLAP_DAYS = 5;
/** With no row in this many windows, the bank's history has ended. */
const EMPTY_WINDOWS = 2;
/** Reading the past leaves these for the day's other syncs. */
const SPARE_REQUESTS = 6;
const TURN_MS = 5 * 60_000;

export interface Window extends Listing {
  days: Stretch;
}

export interface Fetched {
  /** From today backwards, without a gap. */
  current: Window[];
  /** Likewise, from where an earlier backfill stopped. */
  older: Window[];
  /** What ended it early. */
  failure?: AppError;
}

export const hasHistoryEnded = (windows: Window[], keys: string[]): boolean =>
  windows.length >= EMPTY_WINDOWS &&
  windows
    .slice(-EMPTY_WINDOWS)
    .flatMap(({ accounts }) => accounts)
    // A hold is listed whatever the days.
    .every(({ key, rows }) => !keys.includes(key) || rows.every(({ isPending }) => isPending));

/** The accounts for which reading further back is of use. One that fails would use up each day's requests. */
function wantedIn(latest: Window, known: SyncedAccount[]) {
  return latest.accounts
    .filter((listed) => listed.currency && healthOf(listed, [latest], known) !== "failed")
    .map(({ key, asOf }) => ({ key, asOf, state: known.find((account) => account.key === key) }))
    .filter(({ state }) => !state || !isLeftOut(state));
}

/**
 * Asks for the latest days, then for those missed since the last sync, then for the past. All is fetched before
 * any is stored, since only an account's whole history shows which of the user's accounts it is.
 */
export async function fetchWindows(
  connection: BankConnection,
  known: SyncedAccount[],
  timeZone: string,
): Promise<Fetched> {
  const provider = providerOf(connection);
  const hasTime = startTurn(TURN_MS);
  const fetched: Fetched = { current: [], older: [] };

  async function fetchInto(windows: Window[], until: Day, spare: number): Promise<Window | undefined> {
    const credentials = decrypt(connection.credentials);
    if (!(await takeRequest(connection, spare))) return;
    const days = { from: addDays(until, 1 - provider.daysPerRequest), until };
    const window = {
      days,
      ...(await provider.list(credentials, { days, timeZone, today: dayIn(timeZone) })),
    };
    windows.push(window);
    return window;
  }

  async function goBack(windows: Window[], before: Day, wantsMore: (reached: Day) => boolean): Promise<Day> {
    let reached = before;
    while (wantsMore(reached) && hasTime()) {
      const window = await fetchInto(windows, addDays(reached, -1), SPARE_REQUESTS);
      if (!window) break;
      reached = window.days.from;
    }
    return reached;
  }

  try {
    // It is tomorrow somewhere.
    const latest = await fetchInto(fetched.current, addDays(dayIn("UTC"), 1), 0);
    if (!latest) return fetched;
    const wanted = wantedIn(latest, known);
    const fresh = wanted.filter(({ state }) => !state?.syncedUntil).map(({ key }) => key);
    // An account that the bank has ceased to update has missed nothing.
    const lastDays = wanted.flatMap(({ state, asOf }) => {
      const last = state?.syncedUntil && fromDbDate(state.syncedUntil);
      return last && (!asOf || asOf > last) ? last : [];
    });
    const reached = await goBack(
      fetched.current,
      latest.days.from,
      (day) =>
        lastDays.some((last) => addDays(last, -OVERLAP_DAYS) < day) ||
        (fresh.length > 0 && !hasHistoryEnded(fetched.current, fresh)),
    );

    const unfinished = wanted.flatMap(({ key, state }) =>
      state?.searchedFrom && !state.isBackfilled ? { key, from: fromDbDate(state.searchedFrom) } : [],
    );
    const resumeAt = unfinished
      .map(({ from }) => from)
      .sort()
      .at(-1);
    const keys = unfinished.map(({ key }) => key);
    if (resumeAt)
      await goBack(fetched.older, earlierOf(resumeAt, reached), () => !hasHistoryEnded(fetched.older, keys));
    return fetched;
  } catch (error) {
    if (!isAppError(error)) throw error;
    return { ...fetched, failure: error };
  }
}
