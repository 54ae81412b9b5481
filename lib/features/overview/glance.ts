import { type Day, dayIn, earlierOf, laterOf, monthOf } from "@/lib/base/dates";
import type { Money } from "@/lib/base/money";
import type { LimitStatus } from "@/lib/catalog/rules/types";
import { listSubscriptions } from "@/lib/features/alerts";
import type { Subscription } from "@/lib/features/alerts/contract";
import { notSpent } from "@/lib/features/checkout";
import {
  currenciesIn,
  type DayMemory,
  largestByDay,
  type MerchantTotal,
  type MonthTotal,
  memoriesVersion,
  type Period,
  rememberedDays,
  sumMemories,
  type Total,
  topMerchants,
  totalIn,
  trendMonths,
} from "@/lib/features/memories";
import type { Filters } from "@/lib/features/memories/contract";
import { budgetStatus } from "@/lib/features/spending";
import { periodBefore } from "@/lib/features/spending/contract";
import type { User } from "@/lib/platform/db/generated/client";
import { UserCache } from "@/lib/platform/users/user-cache";

interface MonthFigures {
  /** The list's filters apart from dates and currency. Every figure follows them. */
  narrowing: Filters;
  month: MonthTotal;
  /** Shown in place of the month, when the list's dates are not one month. */
  filtered: (Partial<Period> & Total) | null;
  /** Spending in other currencies, which is never added to the rest. */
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
  recurring: Subscription[];
  notSpent: (Money & { count: number })[];
}

type Viewer = Pick<User, "id" | "currency" | "timeZone" | "createdAt">;

const monthCache = new UserCache<MonthFigures>();

/** The list's own sum, when it shows something other than one whole month or all there is. */
async function filteredTotal(user: Viewer, filters: Filters, month: Period) {
  const isMonth = filters.from === month.from && filters.to === month.to;
  const { from, to, currency: _, ...rest } = filters;
  if (isMonth || !(from || to || Object.values(rest).some(Boolean))) return null;
  return sumMemories(user.id, filters, ["pile"]);
}

async function figuresOf(
  user: Viewer,
  filters: Filters,
  { month, today, latest }: { month: Period; today: Day; latest: Day },
): Promise<MonthFigures> {
  const { from: _from, to: _to, currency: asked, ...narrowing } = filters;
  const months = trendMonths(month, latest);
  const year = { from: months[0]?.from, to: months.at(-1)?.to };
  const sums = await sumMemories(user.id, { ...narrowing, ...year }, ["pile", "month"]);
  const sumsOf = ({ from }: Period) => sums.filter(({ keys: [, key = ""] }) => from.startsWith(key));
  const filtered = await filteredTotal(user, filters, month);
  // The year's currency, not the month's, so that a month abroad does not change the scale.
  const currency = asked ?? currenciesIn(filtered ?? sums, user.currency)[0] ?? user.currency;
  const compared = periodBefore(month, today);
  const ofMonth = { ...narrowing, ...month, currency };
  const [[earlier], merchants, largest] = await Promise.all([
    filtered ? [] : sumMemories(user.id, { ...ofMonth, ...compared }),
    topMerchants(user.id, ofMonth),
    largestByDay(user.id, ofMonth),
  ]);
  const shown = filtered ?? sumsOf(month);
  return {
    narrowing,
    month: { ...month, ...totalIn(sumsOf(month), currency) },
    filtered: filtered && { from: filters.from, to: filters.to, ...totalIn(filtered, currency) },
    otherCurrencies: currenciesIn(shown)
      .filter((other) => other !== currency)
      .map((other) => totalIn(shown, other).spent),
    before: earlier ? { ...compared, spent: { minor: earlier.minor, currency } } : null,
    trend: months.map((each) => ({ ...each, ...totalIn(sumsOf(each), currency) })),
    merchants,
    largest,
  };
}

/** The month in which the list's dates end, or else the latest that has memories. Null when none has. */
export async function monthAtAGlance(user: Viewer, filters: Filters): Promise<Glance | null> {
  const { id: userId } = user;
  const today = dayIn(user.timeZone);
  const [version, known] = await Promise.all([memoriesVersion(userId), rememberedDays(userId, today)]);
  if (!known) return null;

  const month = monthOf(laterOf(earlierOf(filters.to ?? known.to, today), known.from));
  // An owner who deletes their account keeps their id, and its versions start again.
  const edition = `${user.createdAt.getTime()} ${version}`;
  const view = { month, today, latest: known.to };
  const [figures, recurring, limits, skipped] = await Promise.all([
    monthCache.get(userId, [edition, month.from, today, JSON.stringify(filters), user.currency], () =>
      figuresOf(user, filters, view),
    ),
    listSubscriptions(userId),
    budgetStatus({ userId, day: earlierOf(month.to, today) }),
    notSpent({ userId, ...month }),
  ]);
  return {
    ...figures,
    today,
    earlier: known.from < month.from ? monthOf(month.from, -1) : null,
    later: month.to < today ? monthOf(month.from, 1) : null,
    limits,
    recurring: recurring.filter(({ status }) => status === "current"),
    notSpent: skipped,
  };
}
