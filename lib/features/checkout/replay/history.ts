import { groupBy } from "@/lib/base/collections";
import { addDays, type Day } from "@/lib/base/dates";
import { periodOf } from "@/lib/catalog/rules/period";
import type { Limit, LimitStatus, Understanding } from "@/lib/catalog/rules/types";
import type { Expense, PastMemory } from "@/lib/features/memories";
import { limitStatuses } from "@/lib/features/spending";
import type { PastItem, Purchase } from "../evidence/facts";
import { itemsOfKinds, kindsToLookUp, listPast } from "../evidence/load-past";

/** As many as a checkout looks up. */
const MOST_OF_A_KIND = 15;

/** The notes without what is true only of today: the balances, and what they say is spent. */
export const timeless = (notes: Understanding): Understanding => ({
  ...notes,
  balances: [],
  limits: notes.limits.map((limit) => ({ ...limit, statedSpent: null })),
});

/** What a limit's period has come to so far, in minor units. */
interface Tally {
  from: Day;
  to: Day;
  spent: number;
  carried: number;
}

const leftOf = ({ amount }: Limit, { spent, carried }: Tally) => amount.minor + carried - Math.max(0, spent);

/** Closes each period that ended before `day`, those with no spending too. */
function tallyOn(day: Day, limit: Limit, tally: Tally): Tally {
  if (day <= tally.to) return tally;
  const [ended] = limit.rollsOver
    ? limitStatuses({ limits: [limit], fixedCosts: [], spending: [], day: tally.to })
    : [];
  const next = periodOf(limit.period, addDays(tally.to, 1));
  return tallyOn(day, limit, { ...next, spent: 0, carried: ended ? leftOf(ended.limit, tally) : 0 });
}

/**
 * Returns a function to call with each expense, oldest first. It gives the limits as they stood before that one,
 * had they been written on `start`.
 */
export function runningBudget(notes: Understanding, start: Day): (expense: Expense) => LimitStatus[] {
  const tallies = new Map<number, Tally>();
  return (expense) =>
    limitStatuses({ ...notes, spending: [expense], day: expense.date }).map((alone, index) => {
      const limit = notes.limits[index] ?? alone.limit;
      const last = tallies.get(index) ?? { ...periodOf(limit.period, start), spent: 0, carried: 0 };
      const tally = tallyOn(expense.date, limit, last);
      if (expense.date >= tally.from)
        tallies.set(index, { ...tally, spent: tally.spent + alone.spent.minor });
      const { currency } = alone.limit.amount;
      return {
        ...alone,
        spent: { minor: tally.spent, currency },
        carried: { minor: tally.carried, currency },
        left: { minor: leftOf(alone.limit, tally), currency },
        otherCurrencies: [],
        shares: [],
      };
    });
}

const isBefore = (a: PastMemory, b: PastMemory) => a.day < b.day || (a.day === b.day && a.id < b.id);

/** Returns a function that gives what had been bought, and sent back, before a memory. Piles came later, and are left out. */
export function pastBefore(
  newestFirst: PastMemory[],
): (memory: PastMemory, purchase: Purchase) => PastItem[] {
  const unsorted = newestFirst.map((memory) => ({ ...memory, pile: null }));
  const byKind = groupBy(
    unsorted.flatMap((memory) => memory.kinds.map((kind) => ({ kind, memory }))),
    ({ kind }) => kind,
  );
  const refunds = groupBy(unsorted, ({ refundOfId }) => refundOfId);
  return (memory, { lines }) => {
    // With no piles, only lasting things bear on a verdict.
    if (!lines.some(({ product }) => product?.durable)) return [];
    const kinds = kindsToLookUp(lines);
    // Another shipment of the same order is no earlier purchase.
    const isKnown = (other: PastMemory) =>
      isBefore(other, memory) && (!memory.purchaseId || other.purchaseId !== memory.purchaseId);
    const rows = [
      ...new Set(
        kinds.flatMap((kind) =>
          (byKind.get(kind) ?? [])
            .map((entry) => entry.memory)
            .filter(isKnown)
            .slice(0, MOST_OF_A_KIND),
        ),
      ),
    ];
    const known = rows.flatMap(({ id }) => refunds.get(id) ?? []).filter(isKnown);
    return listPast(itemsOfKinds(rows, known, kinds), new Map());
  };
}
