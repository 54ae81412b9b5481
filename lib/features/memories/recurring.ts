import { groupBy } from "@/lib/base/collections";
import { addDays, type Day, daysBetween, monthOf } from "@/lib/base/dates";
import type { Money } from "@/lib/base/money";
import { BILLED_CATEGORIES, type Category } from "@/lib/catalog/categories";

/** `slack` is how many days a charge may stray, as weekends and short months make it. */
const CADENCES = [
  { every: "week", days: 7, months: 0, slack: 1, fewest: 4 },
  { every: "fortnight", days: 14, months: 0, slack: 2, fewest: 4 },
  { every: "month", days: 30, months: 1, slack: 5, fewest: 3 },
  { every: "quarter", days: 91, months: 3, slack: 7, fewest: 3 },
  { every: "year", days: 365, months: 12, slack: 7, fewest: 2 },
] as const;

/** These come on a schedule whatever their amount, which follows use. */
const METERED: Category[] = ["housing", ...BILLED_CATEGORIES];
/** Two charges a year apart are chance, except here. */
const RENEWED: Category[] = [...METERED, "subscriptions", "fees", "fitness"];
/** A step larger than this share is another purchase, not a new price. */
const LARGEST_PRICE_STEP = 0.5;
/** A converted price moves this much with the exchange rate alone. */
const SAME_PRICE = 0.02;
/** A rise is news for this many charges. */
const RISE_SHOWN_FOR = 3;

type Cadence = (typeof CADENCES)[number];

interface Payment {
  day: Day;
  minor: number;
}

export interface MerchantHistory {
  merchant: string;
  currency: string;
  category: Category;
  /** Oldest first. */
  payments: Payment[];
}

export interface Recurring {
  merchant: string;
  every: Cadence["every"];
  /** The latest charge. */
  amount: Money;
  varies: boolean;
  next: Day;
  /** The price before a recent rise. */
  roseFrom: Money | null;
}

/** The latest payments that keep to the cadence. */
function runOf(payments: Payment[], { days, slack }: Cadence): Payment[] {
  const start = payments.findLastIndex((payment, index) => {
    const before = payments[index - 1];
    return !before || Math.abs(daysBetween(before.day, payment.day) - days) > slack;
  });
  return payments.slice(start);
}

function priceChanges(run: Payment[]) {
  return run.flatMap(({ minor: to }, index) => {
    const from = run[index - 1]?.minor ?? to;
    const step = (to - from) / from;
    return Math.abs(step) > SAME_PRICE ? { from, step, chargesSince: run.length - index } : [];
  });
}

function nextAfter(last: Day, { days, months }: Cadence): Day {
  if (months === 0) return addDays(last, days);
  const { from, to } = monthOf(last, months);
  return addDays(from, Math.min(daysBetween(monthOf(last).from, last), daysBetween(from, to)));
}

function asRecurring(history: MerchantHistory, cadence: Cadence, latest: Day): Recurring | [] {
  const { merchant, currency, category, payments } = history;
  const run = runOf(payments, cadence);
  const last = run.at(-1);
  if (!last || run.length < cadence.fewest) return [];
  if (cadence.every === "year" && !RENEWED.includes(category)) return [];

  const changes = priceChanges(run);
  const varies =
    changes.length > Math.ceil(run.length / 4) ||
    changes.some(({ step }) => Math.abs(step) > LARGEST_PRICE_STEP);
  const next = nextAfter(last.day, cadence);
  const hasStopped = daysBetween(next, latest) > cadence.slack * 2;
  if (hasStopped || (varies && !METERED.includes(category))) return [];

  const change = varies ? undefined : changes.at(-1);
  const hasRisen = change && change.step > 0 && change.chargesSince <= RISE_SHOWN_FOR;
  const roseFrom = hasRisen ? { minor: change.from, currency } : null;
  return { merchant, every: cadence.every, amount: { minor: last.minor, currency }, varies, next, roseFrom };
}

/** What a merchant charges on a schedule, and was still charging by `latest`, the last day that is known. */
export function findRecurring(history: MerchantHistory, latest: Day): Recurring[] {
  const among = (payments: Payment[]) =>
    CADENCES.flatMap((cadence) => asRecurring({ ...history, payments }, cadence, latest));
  const whole = among(history.payments);
  if (whole.length > 0) return whole;
  // A shop may bill a membership between orders, or two plans at once. Each has a price of its own.
  return [...groupBy(history.payments, ({ minor }) => minor).values()].flatMap(among);
}
