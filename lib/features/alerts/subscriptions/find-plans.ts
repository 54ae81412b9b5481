import { addDays, addMonths, type Day, dayNumber } from "@/lib/base/dates";
import { BILLED_CATEGORIES } from "@/lib/catalog/categories";
import type { Cadence } from "@/lib/catalog/terms";
import type { MerchantHistory } from "@/lib/features/memories";

/** `slack` is how many days a charge may stray, and `grace` how late the next may be before the plan has stopped. */
export const CADENCES = {
  month: { days: 30.44, months: 1, slack: 5, grace: 20, fewest: 3 },
  year: { days: 365.25, months: 12, slack: 10, grace: 30, fewest: 2 },
  quarter: { days: 91.3, months: 3, slack: 7, grace: 20, fewest: 3 },
  fortnight: { days: 14, months: 0, slack: 2, grace: 16, fewest: 4 },
  week: { days: 7, months: 0, slack: 1, grace: 9, fewest: 4 },
} satisfies Record<Cadence, unknown>;

/** These come on a schedule whatever their amount. */
const BILLS: string[] = ["housing", ...BILLED_CATEGORIES];
/** Here a schedule is the usual way to pay. Elsewhere it may be chance, and more is asked of it. */
const RENEWED: string[] = [...BILLS, "subscriptions", "fees", "fitness", "education"];
/** A converted price moves this much with the exchange rate alone. */
const SAME_PRICE = 0.02;

type Paid = MerchantHistory["payments"][number];

export interface Plan {
  cadence: Cadence;
  /** Oldest first, without any odd charge. */
  payments: Paid[];
  /** The first payment at each price. */
  prices: Paid[];
  varies: boolean;
}

export const isBill = ({ category }: Pick<MerchantHistory, "category">): boolean => BILLS.includes(category);

export function nextAfter(day: Day, cadence: Cadence, periods = 1): Day {
  const { days, months } = CADENCES[cadence];
  return months > 0 ? addMonths(day, months * periods) : addDays(day, days * periods);
}

type Dated = Paid & { at: number };

interface Search {
  pool: Dated[];
  cadence: Cadence;
  isRenewed: boolean;
  isBill: boolean;
}

const isSamePrice = (a: Paid, b: Paid, { isRenewed }: Pick<Search, "isRenewed">) =>
  Math.abs(a.minor - b.minor) <= (isRenewed ? a.minor * SAME_PRICE : 0);

/** The payment before. The same price two periods back is believed before another price one back, which was an odd charge. */
function previousOf(payment: Dated, search: Search): Dated | undefined {
  const { days, slack } = CADENCES[search.cadence];
  const [one = [], two = []] = [1, 2].map((periods) =>
    search.pool
      .filter(({ at }) => Math.abs(payment.at - at - days * periods) <= slack)
      .sort((a, b) => Math.abs(a.minor - payment.minor) - Math.abs(b.minor - payment.minor)),
  );
  const same = [...one, ...two].find((other) => isSamePrice(payment, other, search));
  return search.isBill ? (one[0] ?? two[0]) : (same ?? one[0] ?? two[0]);
}

/** Newest first, in runs of one price. */
function runsEndingWith(last: Dated, search: Search): Dated[][] {
  const runs: Dated[][] = [];
  for (let payment: Dated | undefined = last; payment; payment = previousOf(payment, search)) {
    const later = runs.at(-1)?.at(-1);
    if (later && isSamePrice(later, payment, search)) runs.at(-1)?.push(payment);
    else runs.push([payment]);
  }
  return runs;
}

/** A price that was paid only once belongs to a plan if it is the newest or the first, and only at a merchant that sells little else. */
function steadyRuns(runs: Dated[][], search: Search): Dated[][] {
  const isOnlyTrade = search.isRenewed || runs.flat().length === search.pool.length;
  const end = runs.findIndex((run, index) => {
    const isBesideSteady =
      index === 0
        ? (runs[1]?.length ?? 0) > 1
        : index === runs.length - 1 && (runs[index - 1]?.length ?? 0) > 1;
    const isYearly = search.cadence === "year" && search.isRenewed && runs.length === search.pool.length;
    return run.length === 1 && !(isOnlyTrade && (isBesideSteady || isYearly));
  });
  return end < 0 ? runs : runs.slice(0, end);
}

function planEndingWith(last: Dated, search: Search): Plan | null {
  const { cadence, pool, isRenewed } = search;
  const { days, fewest } = CADENCES[cadence];
  const all = runsEndingWith(last, search);
  const steady = steadyRuns(all, search);
  const varies = search.isBill && all.length > 2 && all.length > all.flat().length / 3;
  const runs = search.isBill ? all : steady;
  const payments = runs.flat().reverse();
  const periods = Math.round((last.at - (payments[0]?.at ?? last.at)) / days);
  if (payments.length < fewest || periods + 1 > payments.length * 1.4) return null;
  // Every fourth of a weekly habit keeps to a month too.
  const alike = pool.filter(
    (other) => other.at >= (payments[0]?.at ?? 0) && isSamePrice(last, other, search),
  );
  if (!isRenewed && alike.length > payments.length + 1) return null;
  return {
    cadence,
    payments,
    varies,
    prices: varies ? [] : runs.flatMap((run) => run.at(-1) ?? []).reverse(),
  };
}

function cadencesFor(category: string): Cadence[] {
  if (RENEWED.includes(category)) return ["month", "year", "quarter", "fortnight", "week"];
  // A box of vegetables comes weekly, but so does a lunch, and two gifts a year apart are chance.
  return category === "groceries" ? ["month", "fortnight", "week"] : ["month", "quarter"];
}

const scoreOf = ({ payments, prices }: Plan) =>
  payments.length - prices.length / 2 + (prices.length > 0 ? 0.6 : 0);

/** What a merchant charges on a schedule, and was still charging by `latest`, the last day that is known. */
export function findPlans(history: Pick<MerchantHistory, "category" | "payments">, latest: Day): Plan[] {
  const kind = { isRenewed: RENEWED.includes(history.category), isBill: isBill(history) };
  const plans: Plan[] = [];
  let pool = history.payments.map((payment) => ({ ...payment, at: dayNumber(payment.day) }));
  while (pool.length > 1) {
    const found = cadencesFor(history.category).flatMap((cadence) => {
      const { days, grace } = CADENCES[cadence];
      const current = pool.filter(({ at }) => at + days + grace >= dayNumber(latest));
      return current.flatMap((last) => planEndingWith(last, { ...kind, pool, cadence }) ?? []);
    });
    const [best] = found.sort((a, b) => scoreOf(b) - scoreOf(a));
    if (!best) break;
    plans.push(best);
    const taken = new Set<Paid>(best.payments);
    pool = pool.filter((payment) => !taken.has(payment));
  }
  return plans;
}
