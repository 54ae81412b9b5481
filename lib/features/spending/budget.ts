import { type Day, dayIn, monthOf } from "@/lib/base/dates";
import { toDecimal } from "@/lib/base/money";
import { periodOf } from "@/lib/catalog/rules/period";
import { readingOf } from "@/lib/catalog/rules/reading";
import type { LimitStatus, Understanding } from "@/lib/catalog/rules/types";
import { listSpending, memoriesVersion } from "@/lib/features/memories";
import { getUnderstanding, previewLimit } from "@/lib/features/notes";
import { getUser } from "@/lib/platform/users";
import { UserCache } from "@/lib/platform/users/user-cache";
import { limitsOnDays, periodsCarried } from "./limit-status";
import { mostPressingFirst } from "./pace";
import { MONTHS_LOOKED_AT, roundUp, type Suggestion, suggestLimits, usualFor } from "./suggest";
import type { Usual, UsualQuery } from "./usual-schema";

const PAST_MONTHS = 6;

const cache = new UserCache<LimitStatus[]>();

async function workOut(
  userId: string,
  { limits, fixedCosts }: Understanding,
  days: Day[],
): Promise<LimitStatus[][]> {
  const bounds = days
    .flatMap((day) =>
      limits.flatMap((limit) => [
        ...Object.values(periodOf(limit.period, day)),
        ...periodsCarried(limit, day),
      ]),
    )
    .sort();
  const [from, to] = [bounds[0], bounds.at(-1)];
  const spending = from && to ? await listSpending({ userId, from, to }) : [];
  return limitsOnDays({ limits, fixedCosts, spending, days });
}

/** Each limit with what is spent and left of it. Worked out again only when the rules or the memories change. */
export async function budgetStatus({
  userId,
  day,
  ...known
}: {
  userId: string;
  day: Day;
  notes?: Understanding;
}): Promise<LimitStatus[]> {
  const notes = known.notes ?? (await getUnderstanding(userId));
  if (notes.limits.length === 0) return [];
  return cache.get(userId, [notes.limits, await memoriesVersion(userId), day], async () =>
    (await workOut(userId, notes, [day])).flat(),
  );
}

export interface Budget {
  status: LimitStatus;
  /** Its place in `budgetStatus`. */
  position: number;
  /** How the months before ended, oldest first. Only a monthly limit has them. */
  past: LimitStatus[];
}

/** The limits on `day`, the most pressing first. `first` is the first day that has a memory. */
export async function listBudgets({
  userId,
  day,
  today,
  first,
}: {
  userId: string;
  day: Day;
  today: Day;
  first: Day;
}): Promise<Budget[]> {
  const notes = await getUnderstanding(userId);
  const ends = Array.from({ length: PAST_MONTHS }, (_, at) => monthOf(day, at - PAST_MONTHS).to).filter(
    (end) => end >= first,
  );
  const monthly = notes.limits.filter(({ period }) => period === "month");
  const past = (await workOut(userId, { ...notes, limits: monthly }, ends)).flat();
  return mostPressingFirst(await budgetStatus({ userId, day }), today).map((budget) => ({
    ...budget,
    past: past.filter(({ limit }) => limit.ruleId === budget.status.limit.ruleId),
  }));
}

const recentSpending = (userId: string, day: Day) =>
  listSpending({ userId, from: monthOf(day, -MONTHS_LOOKED_AT).from, to: day });

/** Limits for the categories that have none. */
export async function suggestLimitsFor({
  userId,
  currency,
  day,
}: {
  userId: string;
  currency: string;
  day: Day;
}): Promise<Suggestion[]> {
  const [{ limits }, spending] = await Promise.all([getUnderstanding(userId), recentSpending(userId, day)]);
  return suggestLimits({
    spending,
    currency,
    today: day,
    taken: limits.flatMap(({ topic }) => topic.categories),
  });
}

export async function usualSpending(userId: string, query: UsualQuery): Promise<Usual> {
  const user = await getUser(userId);
  const [today, { currency = user.currency }] = [dayIn(user.timeZone), query];
  const limit = await previewLimit(
    userId,
    readingOf({ ...query, kind: "limit", currency, amount: "0" }),
    today,
  );
  const { fixedCosts } = await getUnderstanding(userId);
  const usual = limit
    ? usualFor({ limit, fixedCosts, spending: await recentSpending(userId, today), today })
    : 0;
  const proposed = usual > 0 ? toDecimal(roundUp({ minor: usual, currency }).minor, currency) : null;
  return { usual: toDecimal(usual, currency), proposed, currency };
}
