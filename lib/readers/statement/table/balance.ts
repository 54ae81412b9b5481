import { minorOf, parseAmount, type WrittenAmount } from "../amounts";

/** ISO's code for no currency. These figures are only compared with each other. */
const ANY_CURRENCY = "XXX";

export const valueOfAmount = (amount: WrittenAmount | null): number | null =>
  amount && minorOf(amount, ANY_CURRENCY);

export const valueOfCell = (cell: string): number | null => valueOfAmount(parseAmount(cell));

/** How many rows move the running balance by exactly their amount, whichever end of the file is the newer. */
export function balanceSteps(amounts: (number | null)[], balances: (number | null)[]): number {
  const steps = (toEarlier: number) =>
    amounts.filter((amount, at) => {
      const [after, before] = [balances[at], balances[at + toEarlier]];
      return amount && typeof after === "number" && typeof before === "number" && after - before === amount;
    }).length;
  return Math.max(steps(-1), steps(1));
}

/** The steps in which the balance follows the amounts, and those in which it goes the other way, as a card's does. */
export function balanceTrend(amounts: (number | null)[], balances: (number | null)[]) {
  const opposites = amounts.map((amount) => amount && -amount);
  return { along: balanceSteps(amounts, balances), against: balanceSteps(opposites, balances) };
}
