import { sumOf } from "@/lib/base/collections";
import { addDays, type Day, monthOf } from "@/lib/base/dates";
import { decimalsOf, type Money } from "@/lib/base/money";
import { CATEGORIES, CATEGORY_LABELS } from "@/lib/catalog/categories";
import { FIXED_CATEGORIES } from "@/lib/catalog/rules/limit-scope";
import { TIMES_A_YEAR } from "@/lib/catalog/rules/period";
import type { FixedCost, Limit } from "@/lib/catalog/rules/types";
import type { CategoryKey } from "@/lib/catalog/user-categories";
import type { Expense } from "@/lib/features/memories";
import { limitsOnDays } from "./limit-status";
import { partsOf } from "./parts";

export const MONTHS_LOOKED_AT = 3;
const MAX_SUGGESTIONS = 6;
/** A month whose records begin later than this is only part of a month. */
const WHOLE_MONTH_GRACE_DAYS = 7;
const NOT_SUGGESTED: CategoryKey[] = [...FIXED_CATEGORIES, "fees", "cash", "other"];

const SUGGESTED_CATEGORIES = CATEGORIES.filter((category) => !NOT_SUGGESTED.includes(category));

export interface Suggestion {
  label: string;
  /** What a month has come to, on average. */
  usual: Money;
  limit: Money;
}

/** Up to two significant digits, and to at least a multiple of five: 83.20 → 85, 412 → 420. */
export function roundUp({ minor, currency }: Money): Money {
  const step = Math.max(5 * 10 ** decimalsOf(currency), 10 ** (String(minor).length - 2));
  return { minor: Math.ceil(minor / step) * step, currency };
}

/** The finished months that the records cover; failing that, whatever months they touch. */
function monthsToAverage(spending: Expense[], today: Day): Day[] {
  const [earliest = today] = spending.map(({ date }) => date).sort();
  const touched = [...new Set(spending.map(({ date }) => monthOf(date).from))];
  const whole = touched.filter(
    (from) => from < monthOf(today).from && earliest <= addDays(from, WHOLE_MONTH_GRACE_DAYS),
  );
  return whole.length > 0 ? whole : touched;
}

/** Monthly limits for the categories where most has been spent, in the user's currency alone. */
export function suggestLimits({
  spending,
  currency,
  today,
  taken = [],
}: {
  spending: Expense[];
  currency: string;
  today: Day;
  /** The categories that have a limit. */
  taken?: CategoryKey[];
}): Suggestion[] {
  const own = spending.filter(({ amount }) => amount.currency === currency);
  const months = monthsToAverage(own, today);
  const parts = own.filter(({ date }) => months.includes(monthOf(date).from)).flatMap(partsOf);

  return SUGGESTED_CATEGORIES.filter((category) => !taken.includes(category))
    .map((category) => {
      const total = parts.reduce(
        (sum, { thing, minor }) => sum + (thing.category === category ? minor : 0),
        0,
      );
      return {
        label: CATEGORY_LABELS[category],
        usual: { minor: Math.round(total / months.length), currency },
      };
    })
    .filter(({ usual }) => usual.minor > 0)
    .sort((a, b) => b.usual.minor - a.usual.minor)
    .slice(0, MAX_SUGGESTIONS)
    .map((suggestion) => ({ ...suggestion, limit: roundUp(suggestion.usual) }));
}

/** What a period of this limit has come to on average, in minor units. */
export function usualFor({
  limit,
  fixedCosts,
  spending,
  today,
}: {
  limit: Limit;
  fixedCosts: FixedCost[];
  spending: Expense[];
  today: Day;
}): number {
  const days = monthsToAverage(
    spending.filter(({ amount }) => amount.currency === limit.amount.currency),
    today,
  );
  const months = limitsOnDays({ limits: [{ ...limit, period: "month" }], fixedCosts, spending, days }).flat();
  const total = Math.max(0, sumOf(months.map(({ spent }) => spent.minor)));
  return Math.round((total * 12) / (Math.max(1, months.length) * TIMES_A_YEAR[limit.period]));
}
