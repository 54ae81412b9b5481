import { DAYS_TO_POST, POSTING_TESTS } from "@/lib/readers/statement/posting";
import { type Comparable, merchantOf, nameOneMerchant, type Rule, symmetric } from "./rules";

/** Days from a hold to its charge, nearest first. One with no date bears its file's last, so the charge may be earlier. */
const WAITS = Array.from({ length: DAYS_TO_POST + 1 }, (_, days) => days);
const UNDATED_WAITS = [...WAITS, ...WAITS.slice(1).map((days) => -days)];

function pendingAndPosted(
  firstDay: number,
  accepts: (hold: Comparable, posted: Comparable) => boolean,
): Rule {
  const keysOf = (item: Comparable): string[] => {
    const { isPending, isUndated } = item.row;
    if (!isPending) return [`${item.day}`];
    return (isUndated ? UNDATED_WAITS : WAITS).map((days) => `${item.day + days}`);
  };
  return {
    storedKeys: (stored) => keysOf(stored).map((day) => `${day} ${stored.row.isPending}`),
    incomingKeys: (incoming) => keysOf(incoming).map((day) => `${day} ${!incoming.row.isPending}`),
    // A charge from before an incoming hold's file is an earlier purchase.
    accepts: (a, b) => (a.row.isPending ? b.day >= firstDay && accepts(a, b) : accepts(b, a)),
  };
}

/** Banks give a hold a stock text until it is booked. Any text in which no shop is recognised may be one. */
function mayBePlaceholder(hold: Comparable, posted: Comparable): boolean {
  const [held, charged] = [merchantOf(hold), merchantOf(posted)];
  if (held.brand || held.processor) return false;
  return !held.category || !charged.category || held.category === charged.category;
}

const STILL_UNDATED = symmetric(({ row, mills, letters }) =>
  row.isPending && row.isUndated ? [`${mills} ${letters}`] : [],
);

/** How a hold finds its charge, surest first. `firstDay` is the incoming file's. */
export function holdRules(firstDay: number, { allowsPlaceholders }: { allowsPlaceholders: boolean }): Rule[] {
  const named = POSTING_TESTS.map((mayBecome) =>
    pendingAndPosted(
      firstDay,
      (hold, posted) =>
        mayBecome(-hold.row.amountMinor, -posted.row.amountMinor, merchantOf(hold)) &&
        nameOneMerchant(hold, posted),
    ),
  );
  const unnamed = pendingAndPosted(
    firstDay,
    (hold, posted) => hold.mills === posted.mills && mayBePlaceholder(hold, posted),
  );
  return [STILL_UNDATED, ...named, ...(allowsPlaceholders ? [unnamed] : [])];
}
