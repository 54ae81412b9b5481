import { groupBy } from "@/lib/base/collections";
import type { LimitStatus, Understanding } from "@/lib/catalog/rules/types";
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

/** Returns a function to call with each expense, oldest first. It gives the limits as they stood before that one. */
export function runningBudget(notes: Understanding): (expense: Expense) => LimitStatus[] {
  const totals = new Map<string, number>();
  return (expense) =>
    limitStatuses({ ...notes, spending: [expense], day: expense.date }).map((alone, index) => {
      const key = `${index} ${alone.from}`;
      const spent = totals.get(key) ?? 0;
      totals.set(key, spent + alone.spent.minor);
      const { minor, currency } = alone.limit.amount;
      return {
        ...alone,
        spent: { minor: spent, currency },
        left: { minor: minor - Math.max(0, spent), currency },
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
