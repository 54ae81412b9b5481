import { type Day, monthOf } from "@/lib/base/dates";
import { periodOf } from "@/lib/catalog/rules/period";
import type { LimitStatus, Understanding } from "@/lib/catalog/rules/types";
import { listSpending, memoriesVersion } from "@/lib/features/memories";
import { getUnderstanding } from "@/lib/features/notes";
import { UserCache } from "@/lib/platform/users/user-cache";
import { limitsOnDays, periodsCarried } from "./limit-status";
import { MONTHS_LOOKED_AT, type Suggestion, suggestLimits } from "./suggest";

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
export async function budgetStatus({ userId, day }: { userId: string; day: Day }): Promise<LimitStatus[]> {
  const [notes, version] = await Promise.all([getUnderstanding(userId), memoriesVersion(userId)]);
  if (notes.limits.length === 0) return [];
  return cache.get(userId, [notes.limits, version, day], async () =>
    (await workOut(userId, notes, [day])).flat(),
  );
}

export async function suggestLimitsFor({
  userId,
  currency,
  day,
}: {
  userId: string;
  currency: string;
  day: Day;
}): Promise<Suggestion[]> {
  const spending = await listSpending({ userId, from: monthOf(day, -MONTHS_LOOKED_AT).from, to: day });
  return suggestLimits({ spending, currency, today: day });
}
