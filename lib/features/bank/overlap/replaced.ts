// A row that the next export no longer lists was a hold, whether or not the bank said so.
import { groupBy } from "@/lib/base/collections";
import { DAYS_TO_POST, LARGEST_TIP, TOKEN_HOLD_MINOR } from "@/lib/readers/statement/posting";
import { type Comparable, nameOneMerchant, type Rule, shiftsUpTo } from "./rules";

/** How far the charge may be from a hold that is marked as one: items fall out, and small bills get large tips. */
const MARKED = { least: 0.5, most: 2 };
const UNMARKED = { least: 1, most: LARGEST_TIP };
/** Only an export's last days have holds. */
const LAST_DAYS = 3;

const SHIFTS = [0, ...shiftsUpTo(DAYS_TO_POST)];

/** The first and last day of one export's rows. */
export interface Days {
  first: number;
  /** Of the rows that both exports list. */
  firstShared: number;
  last: number;
}

/** An export that is cut by posting day lacks some posted rows from before the first that it shares. */
function mayBeUnmarked({ day, row }: Comparable, own: Days): boolean {
  const wasPosted = row.otherDate !== null && row.otherDate !== row.date;
  return day >= own.last - LAST_DAYS && day > own.firstShared && !wasPosted;
}

function becomes(hold: Comparable, own: Days, posted: Comparable, other: Days): boolean {
  const { isPending } = hold.row;
  // The other export may begin in the middle of its first day.
  const isDropped = hold.day > other.first && other.last >= own.last;
  if (!isDropped || posted.row.isPending || posted.day < hold.day || hold.mills >= 0) return false;
  if (!isPending && (!mayBeUnmarked(hold, own) || posted.day > hold.day + LAST_DAYS + 1)) return false;
  const [{ least, most }, ratio] = [isPending ? MARKED : UNMARKED, posted.mills / hold.mills];
  // On one day, the same sum in other words is for the rules about rewording.
  const isChanged = isPending || ratio !== 1 || posted.day !== hold.day;
  const isToken = -hold.row.amountMinor <= TOKEN_HOLD_MINOR;
  return isChanged && ratio >= least && (ratio <= most || isToken) && nameOneMerchant(hold, posted);
}

/** Pairs a row that the later of two exports has dropped with the same shop's row that only it has. */
export const replacedBetween = (incoming: Days, stored: Days, isOneAccount: boolean): Rule => ({
  storedKeys: ({ day }) => [`${day}`],
  incomingKeys: ({ day }) => SHIFTS.map((shift) => `${day + shift}`),
  // Two cards are used at one shop too, so with no mark on a row the account must be certain.
  accepts: (a, b) =>
    (isOneAccount || a.row.isPending || b.row.isPending) &&
    (becomes(b, stored, a, incoming) || becomes(a, incoming, b, stored)),
});

/** A fare that is paid again and again may well be missing from one export, and new in the other. */
export function withoutHabits<Item extends Comparable>(items: Item[], all: Comparable[]): Item[] {
  const keyOf = ({ mills, letters }: Comparable) => `${mills} ${letters}`;
  const alike = groupBy(all, keyOf);
  return items.filter((item) => item.row.isPending || alike.get(keyOf(item))?.length === 1);
}
