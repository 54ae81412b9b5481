import { ENGLISH_MONTHS } from "@/lib/base/months";
import { indexOfName, WEEKDAYS } from "@/lib/catalog/rules/days";
import type { Days } from "@/lib/catalog/rules/types";
import { findDatedEnd, findRelativeEnd } from "./find-end";

const WEEKDAY = String.raw`(?:(?:sun|mon|tues|wednes|thurs|fri|satur)days?|mon|tues?|wed|thu(?:rs?)?|fri)\b`;
const WEEKDAY_OR_RANGE = new RegExp(
  String.raw`\b(${WEEKDAY})(?: ?(?:[-–]|to|through|thru) ?(${WEEKDAY}|sat\b|sun\b))?`,
  "gi",
);
const PARTS_OF_WEEK: [RegExp, number[]][] = [
  [/\b(?:week ?(?:day|night)s?|work ?days?|(?:during|in) the (?:work ?)?week|midweek)\b/i, [1, 2, 3, 4, 5]],
  [/\b(?:school|work) nights?\b/i, [0, 1, 2, 3, 4]],
  [/\bweekends?\b(?! (?:away|trips?|breaks?|bags?))/i, [6, 0]],
];
/** A sale's name, or the end of a wait: neither says on which days the rule holds. */
const NOT_A_CONDITION = /\b(?:black friday|cyber monday|(?:until|till|by|since) (?:the |next )?\w+)/gi;
const LEAVES_THOSE_DAYS_FREE = /\b(?:only|except|unless|other than|apart from|outside|fine|ok|okay)\b/i;

const MONTH = `(?:${ENGLISH_MONTHS.join("|")})\\b`;
const IN_MONTHS = new RegExp(
  `\\b(?:in|during|for|throughout|no[- ](?:spend|buy)|low[- ]buy|dry|sober) (${MONTH}(?:(?:,| and| or| &) ${MONTH}){0,11})`,
  "i",
);
/** In "no clothes, I move in June", the month belongs to the reason. */
const REASON = /(?:[;(]|, (?:i|we)\b| [-–—] | (?:because|so|since|as|until|till|before|while) ).*/i;

function weekdaysNamedIn(text: string): number[] {
  const named = [...text.matchAll(WEEKDAY_OR_RANGE)].flatMap(([, first = "", last = first]) => {
    const [from, to] = [indexOfName(WEEKDAYS, first), indexOfName(WEEKDAYS, last)];
    return Array.from({ length: ((to - from + 7) % 7) + 1 }, (_, offset) => (from + offset) % 7);
  });
  const parts = PARTS_OF_WEEK.flatMap(([pattern, days]) => (pattern.test(text) ? days : []));
  return [...new Set([...parts, ...named])];
}

/** In "no takeout on weekdays, weekends are fine", the first clause that names days decides. */
function clauseNamingDays(text: string): string | undefined {
  return text
    .replace(NOT_A_CONDITION, "")
    .split(/;| but |, (?=[^,]{1,40} (?:is|are) )/i)
    .find((clause) => weekdaysNamedIn(clause).length > 0);
}

/** "Takeout on Fridays only" is a rule against it on the other six days. */
export const keepsToSomeDays = (text: string): boolean => /\bonly\b/i.test(clauseNamingDays(text) ?? "");

function findWeekdays(text: string, isAgainst: boolean): number[] | null {
  const clause = clauseNamingDays(text);
  if (!clause) return null;
  const named = weekdaysNamedIn(clause);
  if (!isAgainst || !LEAVES_THOSE_DAYS_FREE.test(clause)) return named;
  return [...WEEKDAYS.keys()].filter((day) => !named.includes(day));
}

function findMonths(text: string): number[] | null {
  const clause = text.replace(REASON, "");
  const names = IN_MONTHS.exec(clause)?.[1]?.match(new RegExp(MONTH, "gi"));
  if (!names || LEAVES_THOSE_DAYS_FREE.test(clause)) return null;
  return names.map((name) => indexOfName(ENGLISH_MONTHS, name));
}

/** The days on which a rule holds. `isAgainst` is false for a rule that gives leave. */
export function findDays(text: string, isAgainst: boolean): Days {
  const lastDay = findDatedEnd(text);
  const relativeEnd = lastDay ? null : findRelativeEnd(text);
  return { weekdays: findWeekdays(text, isAgainst), months: findMonths(text), lastDay, relativeEnd };
}
