import type { Money } from "@/lib/money";
import type { Period } from "@/lib/notes/types";
import type { Facts, Finding } from "./facts";
import { PRICE, sizeOf } from "./price-scale";
import { money, percentOf, quote } from "./wording";

const LARGE_SHARE_OF_CASH = 0.25;
const LARGE_SHARE_OF_INCOME = 0.08;
const TIMES_A_YEAR: Record<Period, number> = {
  day: 260,
  week: 52,
  fortnight: 26,
  month: 12,
  "two-month period": 6,
  quarter: 4,
  "four-month period": 3,
  "half-year": 2,
  year: 1,
};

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
  if (!cash) return null;
  const held = `the ${money(cash)} that State.md gives for ${accounts.map(({ label }) => label).join(" and ")}`;
  if (cost.minor > cash.minor) {
    const signal = sizeOf(cost) < PRICE.trivial ? "context" : "overBalance";
    return { kind: "note", signal, text: `${money(cost)} is more than ${held}.` };
  }
  const share = cost.minor / cash.minor;
  const isLarge = share >= (isBudgeted ? 2 : 1) * LARGE_SHARE_OF_CASH && sizeOf(cost) >= PRICE.small;
  return {
    kind: "note",
    signal: isLarge ? "large" : "context",
    text: `${money(cost)} is ${percentOf(cost, cash)} of ${held}.`,
  };
}

function findIncome(cost: Money, { notes }: Facts, isBudgeted: boolean): Finding | null {
  const monthly = notes.income.map(({ amount, period }) => ({
    ...amount,
    minor: Math.round((amount.minor * TIMES_A_YEAR[period]) / 12),
  }));
  const income = totalIn(cost.currency, monthly);
  if (!income || income.minor <= 0) return null;
  const isLarge = !isBudgeted && cost.minor >= income.minor * LARGE_SHARE_OF_INCOME;
  const text = `${money(cost)} is ${percentOf(cost, income)} of your monthly income in State.md (${money(income)}).`;
  return { kind: "note", signal: isLarge ? "large" : "context", text };
}

/** What else the money is wanted for: a debt before savings. */
function otherUseOf({ goals, balances }: Facts["notes"]): string | null {
  const goal = goals.find(({ aim }) => aim === "repay") ?? goals.find(({ aim }) => aim === "save");
  if (goal) return `${quote(goal)} in ${goal.note}`;
  const debt = balances.find(({ kind, amount }) => kind === "debt" && amount.minor > 0);
  return debt ? `the ${money(debt.amount)} owed in ${debt.note} (${debt.label})` : null;
}

function findSaving(cost: Money, { notes }: Facts, isBudgeted: boolean): Finding | null {
  const use = otherUseOf(notes);
  if (!use || sizeOf(cost) < PRICE.small) return null;
  const text = `The same ${money(cost)} could go toward ${use}.`;
  return { kind: "note", signal: isBudgeted ? "context" : "delaysSaving", text };
}

/** With no limit and no income to compare it with, only the price itself can say that it is large. */
function findSize(cost: Money): Finding | null {
  if (sizeOf(cost) < PRICE.sizeable) return null;
  const signal = sizeOf(cost) >= PRICE.large ? "large" : "sizeable";
  return { kind: "budget", signal, text: `This costs ${money(cost)}, and no limit in Budget.md covers it.` };
}

/** The cost against balances, income and savings. These matter less when a limit already plans for it. */
export function findMeans(cost: Money, facts: Facts, isBudgeted: boolean): Finding[] {
  if (cost.minor === 0) return [];
  const income = findIncome(cost, facts, isBudgeted);
  return [
    findCash(cost, facts, isBudgeted),
    income,
    isBudgeted || income ? null : findSize(cost),
    findSaving(cost, facts, isBudgeted),
  ].filter((finding) => finding !== null);
}
