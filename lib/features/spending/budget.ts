import { type Day, dayIn, monthOf } from "@/lib/base/dates";
import { periodOf } from "@/lib/catalog/rules/period";
import type { Limit, LimitStatus, Understanding } from "@/lib/catalog/rules/types";
import { listSpending, memoriesVersion } from "@/lib/features/memories";
import { getUnderstanding, getVersion, listVersions } from "@/lib/features/notes";
import { getUser } from "@/lib/platform/users";
import { UserCache } from "@/lib/platform/users/user-cache";
import { understandNotes } from "@/lib/readers/notes/understand";
import { limitStatuses } from "./limit-status";
import { MONTHS_LOOKED_AT, type Suggestion, suggestLimits } from "./suggest";

const cache = new UserCache<LimitStatus[]>();

/** "Spent: $150" holds for the period in which it was written. If the note said so before, it is left over. */
async function dropStaleSpending(userId: string, limit: Limit, day: Day): Promise<Limit> {
  if (!limit.statedSpent?.minor) return limit;
  const { timeZone, currency } = await getUser(userId);
  const versions = await listVersions({ userId, name: limit.note });
  const { from } = periodOf(limit.period, day);
  const earlier = versions.find(({ createdAt }) => dayIn(timeZone, createdAt) < from);
  if (!earlier) return limit;

  const { content } = await getVersion({ userId, name: limit.note, revision: earlier.revision });
  const wasThere = understandNotes({ [limit.note]: content }, currency).limits.some(
    ({ label, statedSpent }) => label === limit.label && statedSpent?.minor === limit.statedSpent?.minor,
  );
  return wasThere ? { ...limit, statedSpent: null } : limit;
}

async function workOut(
  userId: string,
  { limits: written, fixedCosts }: Understanding,
  day: Day,
): Promise<LimitStatus[]> {
  const days = written.flatMap(({ period }) => Object.values(periodOf(period, day))).sort();
  const spending = await listSpending({ userId, from: days[0] ?? day, to: days.at(-1) ?? day });
  const limits = await Promise.all(written.map((limit) => dropStaleSpending(userId, limit, day)));
  return limitStatuses({ limits, fixedCosts, spending, day });
}

/** Each limit with what is spent and left of it. Worked out again only when the notes or the memories change. */
export async function budgetStatus({ userId, day }: { userId: string; day: Day }): Promise<LimitStatus[]> {
  const [notes, version] = await Promise.all([getUnderstanding(userId), memoriesVersion(userId)]);
  if (notes.limits.length === 0) return [];
  return cache.get(userId, [notes.limits, version, day], () => workOut(userId, notes, day));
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
