import { groupBy } from "@/lib/base/collections";
import { addDays, type Day, daysBetween } from "@/lib/base/dates";
import type { Gap } from "./report-schema";

/** Fewer days without a row are more likely a quiet week. */
const SHORTEST_GAP_DAYS = 8;
/** An account that had been silent for this long when the period began was closed. */
const CLOSED_AFTER_DAYS = 180;

interface Covered {
  account: string;
  from: Day;
  until: Day;
}

/** The days of a period that no file or sync covers, for each account that was in use. `covered` is in order. */
export function gapsIn(covered: Covered[], period: { from?: Day; to?: Day }, today: Day): Gap[] {
  return [...groupBy(covered, ({ account }) => account)].flatMap(([account, own]) =>
    own.flatMap((stretch, index): Gap[] => {
      const next = own[index + 1];
      const [from, until] = [addDays(stretch.until, 1), next ? addDays(next.from, -1) : today];
      const { from: first = from, to: last = until } = period;
      const isClosed = !next && daysBetween(from, period.from ?? today) > CLOSED_AFTER_DAYS;
      if (isClosed || daysBetween(from, until) + 1 < SHORTEST_GAP_DAYS || from > last || until < first)
        return [];
      return [{ account, kind: next ? "gap" : "stale", from, until }];
    }),
  );
}
