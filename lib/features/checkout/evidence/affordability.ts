import type { Money } from "@/lib/base/money";
import { TIMES_A_YEAR } from "@/lib/catalog/rules/period";
import type { Facts } from "./facts";
import type { Finding } from "./finding";
import { PRICE, sizeOf } from "./price-scale";

const LARGE_SHARE_OF_CASH = 0.25;
const LARGE_SHARE_OF_INCOME = 0.08;
/** Pay by the day is for working days. */
const PAYDAYS_A_YEAR = { ...TIMES_A_YEAR, day: 260 };

function totalIn(currency: string, amounts: Money[]): Money | null {
  const own = amounts.filter((amount) => amount.currency === currency);
  return own.length > 0 ? { currency, minor: own.reduce((sum, { minor }) => sum + minor, 0) } : null;
}

function findCash(cost: Money, { notes }: Facts, isBudgeted: boolean): Finding | null {
  const accounts = notes.balances.filter(
    ({ kind, amount }) => kind === "cash" && amount.currency === cost.currency,
  );
  const cash = totalIn(
    cost.currency,
    accounts.map(({ amount }) => amount),
  );
  const [source] = accounts;
  if (!cash || !source) return null;
  const fact = { type: "cash", cost, cash, source, accounts: accounts.map(({ label }) => label) } as const;
  if (cost.minor > cash.minor)
    return { ...fact, signal: sizeOf(cost) < PRICE.trivial ? "context" : "overBalance" };
  const share = cost.minor / cash.minor;
  const isLarge = share >= (isBudgeted ? 2 : 1) * LARGE_SHARE_OF_CASH && sizeOf(cost) >= PRICE.small;
  return { ...fact, signal: isLarge ? "large" : "context" };
}

function findIncome(cost: Money, { notes }: Facts, isBudgeted: boolean): Finding | null {
  const monthly = notes.income.map(({ amount, period }) => ({
    ...amount,
    minor: Math.round((amount.minor * PAYDAYS_A_YEAR[period]) / 12),
  }));
  const income = totalIn(cost.currency, monthly);
  const source = notes.income.find(({ amount }) => amount.currency === cost.currency);
  if (!income || !source || income.minor <= 0) return null;
  const isLarge = !isBudgeted && cost.minor >= income.minor * LARGE_SHARE_OF_INCOME;
  return { type: "income", signal: isLarge ? "large" : "context", cost, income, source };
}

/** What else the money is wanted for: a debt before savings. */
function findSaving(cost: Money, { notes: { goals, balances } }: Facts, isBudgeted: boolean): Finding | null {
  if (sizeOf(cost) < PRICE.small) return null;
  const signal = isBudgeted ? "context" : "delaysSaving";
  const goal = goals.find(({ aim }) => aim === "repay") ?? goals.find(({ aim }) => aim === "save");
  if (goal) return { type: "savingGoal", signal, cost, source: goal };
  const debt = balances.find(({ kind, amount }) => kind === "debt" && amount.minor > 0);
  return debt ? { type: "debt", signal, cost, debt } : null;
}

/** With no limit and no income to compare it with, only the price itself can say that it is large. */
function findSize(cost: Money): Finding | null {
  if (sizeOf(cost) < PRICE.sizeable) return null;
  const signal = sizeOf(cost) >= PRICE.large ? "large" : "sizeable";
  return { type: "unbudgeted", signal, cost };
}

/** The cost against balances, income and savings. These matter less when a limit already plans for it. */
export function findAffordability(cost: Money, facts: Facts, isBudgeted: boolean): Finding[] {
  if (cost.minor === 0) return [];
  const income = findIncome(cost, facts, isBudgeted);
  return [
    findCash(cost, facts, isBudgeted),
    income,
    isBudgeted || income ? null : findSize(cost),
    findSaving(cost, facts, isBudgeted),
  ].filter((finding) => finding !== null);
}
