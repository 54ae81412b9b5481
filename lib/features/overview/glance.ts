import { addDays, type Day, dayIn, daysBetween, monthOf } from "@/lib/base/dates";
import type { Money } from "@/lib/base/money";
import type { LimitStatus } from "@/lib/catalog/rules/types";
import { notSpent } from "@/lib/features/checkout";
import {
  currenciesIn,
  type DayMemory,
  largestByDay,
  listRecurring,
  type MerchantTotal,
  type MonthTotal,
  memoriesVersion,
  type Period,
  rememberedDays,
  spentIn,
  sumByMonth,
  topMerchants,
  totalIn,
  trendMonths,
} from "@/lib/features/memories";
import type { Filters, Recurring } from "@/lib/features/memories/contract";
import { budgetStatus } from "@/lib/features/spending";
import type { User } from "@/lib/platform/db/generated/client";
import { UserCache } from "@/lib/platform/users/user-cache";

interface MonthFigures {
  month: MonthTotal;
  /** Spending in the month's other currencies, which is never added to the rest. */
  otherCurrencies: Money[];
  /** The month before, up to the same day while this one is still running. */
  before: (Period & { spent: Money }) | null;
  trend: MonthTotal[];
  merchants: MerchantTotal[];
  largest: DayMemory[];
}

export interface Glance extends MonthFigures {
  today: Day;
  /** Where the month switcher leads. Null at either end. */
  earlier: Period | null;
  later: Period | null;
  limits: LimitStatus[];
  recurring: Recurring[];
  notSpent: (Money & { count: number })[];
}

type Viewer = Pick<User, "id" | "currency" | "timeZone" | "createdAt">;

const monthCache = new UserCache<MonthFigures>();
const recurringCache = new UserCache<Recurring[]>();

const earlierOf = (a: Day, b: Day) => (daysBetween(a, b) > 0 ? a : b);
const laterOf = (a: Day, b: Day) => (daysBetween(a, b) > 0 ? b : a);

function comparedWith(month: Period, today: Day): Period {
  const { from, to } = monthOf(month.from, -1);
  return { from, to: today < month.to ? earlierOf(addDays(from, daysBetween(month.from, today)), to) : to };
}

async function figuresOf(
  user: Viewer,
  view: { month: Period; today: Day; latest: Day; asked?: string },
): Promise<MonthFigures> {
  const { month, today, latest, asked } = view;
  const months = trendMonths(month, latest);
  const sums = await sumByMonth(user.id, {
    from: months[0]?.from ?? month.from,
    to: months.at(-1)?.to ?? month.to,
  });
  const used = currenciesIn(sums.filter(({ from }) => from === month.from));
  // The year's currency, not the month's, so that a month abroad does not change the scale.
  const currency = asked ?? currenciesIn(sums)[0] ?? user.currency;
  const compared = comparedWith(month, today);
  const [spentBefore, merchants, largest] = await Promise.all([
    spentIn(user.id, compared, currency),
    topMerchants(user.id, month, currency),
    largestByDay(user.id, month, currency),
  ]);
  return {
    month: totalIn(sums, month, currency),
    otherCurrencies: used
      .filter((other) => other !== currency)
      .map((other) => totalIn(sums, month, other).spent),
    before: spentBefore && { ...compared, spent: spentBefore },
    trend: months.map((each) => totalIn(sums, each, currency)),
    merchants,
    largest,
  };
}

/** The month in which the list's dates end, or else the latest that has memories. Null when none has. */
export async function monthAtAGlance(
  user: Viewer,
  filters: Pick<Filters, "to" | "currency">,
): Promise<Glance | null> {
  const { id: userId } = user;
  const today = dayIn(user.timeZone);
  const [version, known] = await Promise.all([memoriesVersion(userId), rememberedDays(userId, today)]);
  if (!known) return null;

  const month = monthOf(laterOf(earlierOf(filters.to ?? known.to, today), known.from));
  // An owner who deletes their account keeps their id, and its versions start again.
  const edition = `${user.createdAt.getTime()} ${version}`;
  const view = { month, today, latest: known.to, asked: filters.currency };
  const [figures, recurring, limits, skipped] = await Promise.all([
    monthCache.get(userId, [edition, month.from, today, filters.currency, user.currency], () =>
      figuresOf(user, view),
    ),
    recurringCache.get(userId, [edition, known.to], () => listRecurring(userId, known.to)),
    budgetStatus({ userId, day: earlierOf(month.to, today) }),
    notSpent({ userId, ...month }),
  ]);
  return {
    ...figures,
    today,
    earlier: known.from < month.from ? monthOf(month.from, -1) : null,
    later: month.to < today ? monthOf(month.from, 1) : null,
    limits,
    recurring,
    notSpent: skipped,
  };
}
