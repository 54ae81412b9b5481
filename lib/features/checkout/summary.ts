import { dayIn, monthOf } from "@/lib/base/dates";
import { type Money, toDecimal } from "@/lib/base/money";
import { countAlerts } from "@/lib/features/alerts";
import { budgetStatus } from "@/lib/features/spending";
import { getUser } from "@/lib/platform/users";
import { hasSampleFigures } from "@/lib/platform/users/sample-mode";
import type { Summary } from "./contract";
import { listParked, notSpent } from "./decisions";

const decimal = ({ minor, currency }: Money) => toDecimal(minor, currency);

export async function checkoutSummary(userId: string): Promise<Summary> {
  const day = dayIn((await getUser(userId)).timeZone);
  const [isOnSample, budget, parked, skipped] = await Promise.all([
    hasSampleFigures(userId),
    budgetStatus({ userId, day }),
    listParked(userId),
    notSpent({ userId, ...monthOf(day) }),
  ]);
  return {
    limits: budget.map(({ limit, spent, left }) => ({
      // The extension shows these with no banner above them.
      name: isOnSample ? `${limit.label} (sample)` : limit.label,
      period: limit.period,
      currency: limit.amount.currency,
      limit: decimal(limit.amount),
      spent: decimal(spent),
      left: decimal(left),
    })),
    parked,
    alerts: isOnSample ? 0 : await countAlerts(userId),
    notSpent: skipped.map((sum) => ({ amount: decimal(sum), currency: sum.currency, count: sum.count })),
  };
}
