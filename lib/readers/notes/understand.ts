import type { Day } from "@/lib/base/dates";
import type { Notes } from "@/lib/catalog/rules/names";
import type { Rule, Understanding } from "@/lib/catalog/rules/types";
import { readBelongings } from "./belongings";
import { readBalances, readIncome } from "./finances";
import { lastDayOf } from "./find-end";
import { readIntentions } from "./intentions";
import { readFixedCosts, readLimits } from "./limits";
import { readPassages } from "./passages";
import { readTriggers } from "./triggers";

/** Reads the user's own lines. `currency` is theirs: it settles "$", "kr" and bare numbers. */
export function understandNotes(
  notes: Notes,
  currency: string,
  { writtenOn }: { writtenOn?: Day; acceptSuggestions?: boolean } = {},
): Understanding {
  const passages = readPassages(notes, currency);
  const limits = readLimits(passages);
  const limitTexts = new Set(limits.map(({ text }) => text));
  const { goals, rules } = readIntentions(passages, limitTexts);
  return {
    limits,
    fixedCosts: readFixedCosts(passages),
    goals,
    rules: rules.map((rule) => (writtenOn ? asWrittenOn(rule, writtenOn) : rule)),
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
