import { sumOf } from "@/lib/base/collections";
import { earlierOf, laterOf, monthOf } from "@/lib/base/dates";
import { type Period, sumIncome, sumMemories } from "@/lib/features/memories";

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

/** What came in and went out in each of the period's last months. A month that the period cuts is cut too. */
export async function cashFlow(
  userId: string,
  filters: Period & { currency: string; account?: string },
): Promise<Flow[]> {
  const months = monthsOf(filters);
  const shown = { ...filters, from: months[0]?.from };
  const [income, spent] = [await sumIncome(userId, shown), await sumMemories(userId, shown, ["month"])];
  return months.map((month) => ({
    ...month,
    cameIn: sumOf(income.filter(({ day }) => day >= month.from && day <= month.to).map(({ minor }) => minor)),
    wentOut: spent.find(({ keys: [key = ""] }) => month.from.startsWith(key))?.minor ?? 0,
  }));
}

export const incomeIn = async (
  userId: string,
  filters: Period & { currency: string; account?: string },
): Promise<number> => sumOf((await sumIncome(userId, filters)).map(({ minor }) => minor));
