import { addDays, type Day, toDbDate } from "@/lib/base/dates";
import { countsToward } from "@/lib/catalog/rules/limit-scope";
import { periodOf } from "@/lib/catalog/rules/period";
import type { FixedCost, Limit, LimitStatus } from "@/lib/catalog/rules/types";
import type { Expense } from "@/lib/features/memories";
import { type Part, partsOf } from "./parts";

/** Rent is often charged with a fee or the water on top. */
const RENT_TOLERANCE = 0.05;

/** A charge that nothing else explains is the rent or a bill, if the notes give one of that amount. */
export function asFixedCost(expense: Expense, fixedCosts: FixedCost[]): Expense {
  if (expense.category !== "other" || expense.isCategoryChosen || expense.parts.some(({ name }) => name))
    return expense;
  const match = fixedCosts.find(
    ({ category, amount }) =>
      amount.currency === expense.amount.currency &&
      Math.abs(amount.minor - expense.amount.minor) <=
        (category === "housing" ? amount.minor * RENT_TOLERANCE : 0),
  );
  return match
    ? {
        ...expense,
        category: match.category,
        parts: expense.parts.map((part) => ({ ...part, category: match.category })),
      }
    : expense;
}

type Itemised = { expense: Expense; parts: Part[] }[];

function statusOf(written: Limit, itemised: Itemised, day: Day, carried = 0): LimitStatus {
  const { from, to } = periodOf(written.period, day);
  const own = written.inMonths.find(({ month }) => month === toDbDate(day).getUTCMonth());
  const limit = own ? { ...written, amount: own.amount } : written;
  const byCurrency = new Map<string, number>();
  const shares: LimitStatus["shares"] = [];
  const { currency } = limit.amount;

  for (const { expense, parts } of itemised) {
    if (expense.date < from || expense.date > to) continue;
    const counted = parts.filter(({ thing }) => countsToward(limit, thing));
    if (counted.length === 0) continue;
    const minor = counted.reduce((sum, part) => sum + part.minor, 0);
    byCurrency.set(expense.amount.currency, (byCurrency.get(expense.amount.currency) ?? 0) + minor);
    if (expense.amount.currency === currency) shares.push({ memoryId: expense.id, minor });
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
    carried: { minor: carried, currency },
    // Refunds of an earlier period's purchases do not raise the limit.
    left: { minor: limit.amount.minor + carried - Math.max(0, spent), currency },
    spentIsStated,
    otherCurrencies: [...byCurrency]
      .filter(([other, minor]) => other !== currency && minor !== 0)
      .map(([other, minor]) => ({ minor, currency: other })),
    shares,
  };
}

interface Books {
  limits: Limit[];
  fixedCosts: FixedCost[];
  spending: Expense[];
}

const itemise = ({ spending, fixedCosts }: Books): Itemised =>
  spending.map((expense) => ({ expense, parts: partsOf(asFixedCost(expense, fixedCosts)) }));

/** What is spent and left of each limit as it is written now, in its period that holds `day`. Nothing is carried. */
export function limitStatuses({ day, ...books }: Books & { day: Day }): LimitStatus[] {
  const itemised = itemise(books);
  return books.limits.map((limit) => statusOf(limit, itemised, day));
}

/** The limit as it stood when the period that holds `day` ended. Before it was written, as it first was. */
function asItStood(limit: Limit, day: Day): Limit {
  const { from, to } = periodOf(limit.period, day);
  const all = [...limit.earlier, limit];
  const upToThen = all.filter(({ writtenOn }) => writtenOn <= to);
  const { writtenOn, amount, inMonths, rollsOver, statedSpent } = upToThen.at(-1) ?? all[0] ?? limit;
  // "Spent: $150" holds for the period in which it was written. If the line said so before, it is left over.
  const before = upToThen.findLast((terms) => terms.writtenOn < from);
  const isFresh = upToThen.length > 0 && before?.statedSpent?.minor !== statedSpent?.minor;
  return {
    ...limit,
    writtenOn,
    amount,
    inMonths,
    rollsOver: rollsOver && upToThen.length > 0,
    statedSpent: isFresh ? statedSpent : null,
  };
}

/** The first day of each period from which something is carried into that of `day`, oldest first. */
export function periodsCarried(limit: Limit, day: Day): Day[] {
  const starts: Day[] = [];
  let { from } = periodOf(limit.period, day);
  while (asItStood(limit, from).rollsOver) {
    starts.unshift(from);
    from = periodOf(limit.period, addDays(from, -1)).from;
  }
  return starts.slice(0, -1);
}

/** Each limit on each of `days`, with the sum that it had then, and with what had rolled over into it. */
export function limitsOnDays({ days, ...books }: Books & { days: Day[] }): LimitStatus[][] {
  const itemised = itemise(books);
  const statusOn = (limit: Limit, day: Day, carried: number) =>
    statusOf(asItStood(limit, day), itemised, day, carried);
  return days.map((day) =>
    books.limits.map((limit) => {
      const carried = periodsCarried(limit, day).reduce(
        (sum, start) => statusOn(limit, start, sum).left.minor,
        0,
      );
      return statusOn(limit, day, carried);
    }),
  );
}
