import { sumOf } from "@/lib/base/collections";
import { earlierOf, laterOf, monthOf } from "@/lib/base/dates";
import { type Period, sumIncome, sumMemories } from "@/lib/features/memories";
import type { User } from "@/lib/platform/db/generated/client";
import { exchangeFor } from "./rates/exchange";

const MOST_MONTHS = 24;

/** In minor units. What was kept is the difference. */
export interface Flow extends Period {
  cameIn: number;
  wentOut: number;
}

function monthsOf({ from, to }: Period): Period[] {
  return Array.from({ length: MOST_MONTHS }, (_, index) => monthOf(to, index + 1 - MOST_MONTHS))
    .filter((month) => month.to >= from)
    .map((month) => ({ from: laterOf(month.from, from), to: earlierOf(month.to, to) }));
}

type Scope = Period & { currency?: string; account?: string };

/** By day, in the scope's currency or else the user's. */
async function loadIncome(user: User, scope: Scope) {
  const exchange = await exchangeFor(user, scope);
  return (await sumIncome(user.id, scope)).map(({ day, ...money }) => ({
    day,
    minor:
      money.currency === (scope.currency ?? user.currency)
        ? money.minor
        : (exchange?.convert(money, day) ?? 0),
  }));
}

/** What came in and went out in each of the period's last months. A month that the period cuts is cut too. */
export async function cashFlow(user: User, scope: Scope): Promise<Flow[]> {
  const months = monthsOf(scope);
  const shown = { ...scope, from: months[0]?.from ?? scope.from };
  const income = await loadIncome(user, shown);
  const spent = (await sumMemories(user.id, shown, ["month"], await exchangeFor(user, shown))).filter(
    ({ currency }) => currency === (scope.currency ?? user.currency),
  );
  return months.map((month) => ({
    ...month,
    cameIn: sumOf(income.filter(({ day }) => day >= month.from && day <= month.to).map(({ minor }) => minor)),
    wentOut: spent.find(({ keys: [key = ""] }) => month.from.startsWith(key))?.minor ?? 0,
  }));
}

export const incomeIn = async (user: User, scope: Scope): Promise<number> =>
  sumOf((await loadIncome(user, scope)).map(({ minor }) => minor));
