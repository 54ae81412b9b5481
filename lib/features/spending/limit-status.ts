import type { Day } from "@/lib/base/dates";
import { countsToward } from "@/lib/catalog/rules/limit-scope";
import { periodOf } from "@/lib/catalog/rules/period";
import type { FixedCost, Limit, LimitStatus } from "@/lib/catalog/rules/types";
import type { Expense } from "@/lib/features/memories";
import { type Part, partsOf } from "./parts";

/** Rent is often charged with a fee or the water on top. */
const RENT_TOLERANCE = 0.05;

/** A charge that nothing else explains is the rent or a bill, if the notes give one of that amount. */
function asFixedCost(expense: Expense, fixedCosts: FixedCost[]): Expense {
  if (expense.category !== "other" || expense.isCategoryChosen || expense.items.length > 0) return expense;
  const match = fixedCosts.find(
    ({ category, amount }) =>
      amount.currency === expense.amount.currency &&
      Math.abs(amount.minor - expense.amount.minor) <=
        (category === "housing" ? amount.minor * RENT_TOLERANCE : 0),
  );
  return match ? { ...expense, category: match.category } : expense;
}

function statusOf(limit: Limit, itemised: { expense: Expense; parts: Part[] }[], day: Day): LimitStatus {
  const { from, to } = periodOf(limit.period, day);
  const byCurrency = new Map<string, number>();
  const shares: LimitStatus["shares"] = [];
  const { currency } = limit.amount;

  for (const { expense, parts } of itemised) {
    if (expense.date < from || expense.date > to) continue;
    const counted = parts.filter(({ thing }) => countsToward(limit, thing));
    if (counted.length === 0) continue;
    const minor = counted.reduce((sum, part) => sum + part.minor, 0);
    byCurrency.set(expense.amount.currency, (byCurrency.get(expense.amount.currency) ?? 0) + minor);
    if (expense.amount.currency === currency) shares.push({ memoryId: expense.id, minor });
  }

  const remembered = byCurrency.get(currency) ?? 0;
  const stated = limit.statedSpent?.minor ?? 0;
  // The two are never added: what the user typed most likely includes what the memories show.
  const spentIsStated = stated > 0 && stated > remembered;
  const spent = spentIsStated ? stated : remembered;
  return {
    limit,
    from,
    to,
    spent: { minor: spent, currency },
    // Refunds of an earlier period's purchases do not raise the limit.
    left: { minor: limit.amount.minor - Math.max(0, spent), currency },
    spentIsStated,
    otherCurrencies: [...byCurrency]
      .filter(([other, minor]) => other !== currency && minor !== 0)
      .map(([other, minor]) => ({ minor, currency: other })),
    shares,
  };
}

/** What is spent and left of each limit, in its period that holds `day`. */
export function limitStatuses({
  limits,
  fixedCosts,
  spending,
  day,
}: {
  limits: Limit[];
  fixedCosts: FixedCost[];
  spending: Expense[];
  day: Day;
}): LimitStatus[] {
  const itemised = spending.map((expense) => ({ expense, parts: partsOf(asFixedCost(expense, fixedCosts)) }));
  return limits.map((limit) => statusOf(limit, itemised, day));
}
