import type { Day } from "@/lib/dates";
import type { Notes } from "./names";
import { readBelongings } from "./read/belongings";
import { readBalances, readIncome } from "./read/finances";
import { lastDayOf } from "./read/find-end";
import { readIntentions } from "./read/intentions";
import { readFixedCosts, readLimits } from "./read/limits";
import { readPassages } from "./read/passages";
import { readTriggers } from "./read/triggers";
import type { Rule, Understanding } from "./types";

/** Reads the user's own lines. `currency` is theirs: it settles "$", "kr" and bare numbers. */
export function understandNotes(notes: Notes, currency: string): Understanding {
  const passages = readPassages(notes, currency);
  const limits = readLimits(passages);
  const limitTexts = new Set(limits.map(({ text }) => text));
  return {
    limits,
    fixedCosts: readFixedCosts(passages),
    ...readIntentions(passages, limitTexts),
    triggers: readTriggers(passages),
    balances: readBalances(passages),
    income: readIncome(passages),
    belongings: readBelongings(passages),
  };
}

/** The rule, with the last day that "until March" or "this year" meant when it was written. */
export function asWrittenOn(rule: Rule, day: Day): Rule {
  const { relativeEnd } = rule.days;
  return relativeEnd ? { ...rule, days: { ...rule.days, lastDay: lastDayOf(relativeEnd, day) } } : rule;
}
