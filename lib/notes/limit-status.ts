import type { Day } from "@/lib/dates";
import { countsToward } from "./limit-scope";
import { type Outlay, type Part, partsOf } from "./parts";
import { periodOf } from "./period";
import type { Limit, LimitStatus } from "./types";

function statusOf(limit: Limit, itemised: { outlay: Outlay; parts: Part[] }[], day: Day): LimitStatus {
  const { from, to } = periodOf(limit.period, day);
  const byCurrency = new Map<string, number>();
  const memoryIds: string[] = [];
  const { currency } = limit.amount;

  for (const { outlay, parts } of itemised) {
    if (outlay.date < from || outlay.date > to) continue;
    const counted = parts.filter(({ thing }) => countsToward(limit, thing));
    if (counted.length === 0) continue;
    const soFar = byCurrency.get(outlay.amount.currency) ?? 0;
    byCurrency.set(
      outlay.amount.currency,
      counted.reduce((sum, { minor }) => sum + minor, soFar),
    );
    if (outlay.amount.currency === currency) memoryIds.push(outlay.id);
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
    memoryIds,
  };
}

/** What is spent and left of each limit, in its period that holds `day`. */
export function limitStatuses({
  limits,
  spending,
  day,
}: {
  limits: Limit[];
  spending: Outlay[];
  day: Day;
}): LimitStatus[] {
  const itemised = spending.map((outlay) => ({ outlay, parts: partsOf(outlay) }));
  return limits.map((limit) => statusOf(limit, itemised, day));
}
