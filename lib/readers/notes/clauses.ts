// The phrases that a rule is put together from. A plain line must be used up by them; a guess takes what it finds.
import { addDays, type Day, daySchema, makeDay, monthOf } from "@/lib/base/dates";
import { toDecimal } from "@/lib/base/money";
import { ENGLISH_MONTH, monthNamed } from "@/lib/base/months";
import { anyOf } from "@/lib/base/word-list";
import { weekdayNamed } from "@/lib/catalog/rules/days";
import { NIGHT_ENDS } from "@/lib/catalog/rules/hours";
import { mentionedNames } from "@/lib/catalog/rules/mentions";
import { periodOf } from "@/lib/catalog/rules/period";
import type { Reading } from "@/lib/catalog/rules/reading";
import type { Period } from "@/lib/catalog/rules/types";
import { findAmounts } from "./amounts";
import { type Place, sectionOf } from "./lines";

/** In a marked sentence, one character stands for each sum and for each name in quotes. */
export const [SUM, QUOTED] = ["[①-⑳]", "[Ⓐ-Ⓩ]"];

export type Fields = Partial<Reading>;
export type Marked = ReturnType<typeof mark>;

export function mark(sentence: string, place: Place) {
  const clean = sentence.replace(/[①-⑳Ⓐ-Ⓩ]/g, "#");
  const amounts = findAmounts(clean, place.currency).slice(0, 20);
  const quotes: string[] = [];
  const text = amounts
    .reduceRight(
      (rest, { start, end }, at) => rest.slice(0, start) + String.fromCharCode(0x2460 + at) + rest.slice(end),
      clean,
    )
    .replace(/["“]([^"“”]+)["”]/g, (_, name) =>
      String.fromCharCode(0x24b5 + Math.min(26, quotes.push(name))),
    );
  const amountAt = (sign: string) => amounts[sign.charCodeAt(0) - 0x2460];
  return {
    text,
    place,
    amounts,
    section: sectionOf(place.context),
    /** What a part of it speaks of, by a guess. */
    names: (part: string) => mentionedNames(part),
    sum(sign = "") {
      const { minor, currency } = amountAt(sign)?.money ?? { minor: null, currency: place.currency };
      return { amount: minor === null ? null : toDecimal(minor, currency), currency };
    },
    /** The user's own words again, without their quotes. */
    unmark: (part: string) =>
      part.replace(
        /[①-⑳Ⓐ-Ⓩ]/g,
        (sign) =>
          quotes[sign.charCodeAt(0) - 0x24b6] ?? clean.slice(amountAt(sign)?.start, amountAt(sign)?.end),
      ),
  };
}

export type Clause = [
  pattern: RegExp,
  read: (parts: string[], marked: Marked, found: Fields) => Fields | null,
];

export const clause = (source: string, read: Clause[1]): Clause => [
  new RegExp(`(?<![a-z\\d])(?:${source})(?![a-z\\d])`, "i"),
  read,
];

/** Reads the clauses that a text holds, each at most once, and returns the words that are left. */
export function take(text: string, clauses: Clause[], marked: Marked): { fields: Fields; rest: string } {
  let [fields, rest]: [Fields, string] = [{}, text];
  for (const [pattern, read] of clauses) {
    const match = pattern.exec(rest);
    const found = match && read(match.slice(1), marked, fields);
    if (found) [fields, rest] = [{ ...fields, ...found }, rest.replace(pattern, " ")];
  }
  const tidy = rest
    .replace(/\([ ,]*\)/g, " ")
    .replace(/\s+/g, " ")
    .replace(/ (?=,)|,? (?=:)/g, "");
  return { fields, rest: tidy.replace(/^[ ,]+|[ ,]+$/g, "") };
}

const EACH = "(?:(?:a|per|each|every|for the) |/ ?)";
const PERIOD_NAMES: [Period, string][] = [
  ["fortnight", `${EACH}(?:fortnight|(?:two|2|other) weeks?)|fortnightly|bi-?weekly`],
  ["two-month period", `${EACH}(?:two|2|other) months?`],
  ["quarter", `${EACH}(?:quarter|(?:three|3) months)|quarterly`],
  ["four-month period", `${EACH}(?:four|4) months`],
  ["half-year", `${EACH}(?:half[- ]year|(?:six|6) months)`],
  ["year", `${EACH}(?:year|yr|annum)|yearly|annual(?:ly)?|(?<=, )year$`],
  ["week", `${EACH}(?:week|wk)|weekly|pw|(?<=, )week$`],
  ["month", `${EACH}(?:month|mo|mth)|monthly|pcm|(?<=, )month$`],
  ["day", `${EACH}day|daily`],
];

export const PERIOD = PERIOD_NAMES.map(([period, source]) =>
  clause(source, (_, __, found) => (found.period ? null : { period })),
);

export const periodIn = (texts: string[]): Period | null =>
  texts
    .map((text) => PERIOD.findIndex(([pattern]) => pattern.test(text)))
    .map((at) => PERIOD_NAMES[at]?.[0])
    .find(Boolean) ?? null;

const inMonth = clause(
  `(${SUM}) (?:in|for) (${ENGLISH_MONTH})`,
  ([sign, name = ""], { sum }, { inMonths = [] }) => ({
    inMonths: [...inMonths, { month: monthNamed(name) ?? 1, amount: sum(sign).amount ?? "0" }],
  }),
);

export const LIMIT_TERMS: Clause[] = [
  ...Array<Clause>(12).fill(inMonth),
  clause("(?:and )?(?:rolls|rolling|carries) over|(?:with )?rollover", () => ({ rollsOver: true })),
  clause(
    `(?:spent|used)(?: so far| this \\w+)?:? (${SUM})|(${SUM}) (?:already )?(?:spent|gone)`,
    ([before, after], { sum }) => ({
      soFar: sum(before ?? after).amount,
    }),
  ),
  clause(`(?:remaining|left):? ${SUM}`, () => ({})),
];

const TIME = String.raw`midnight|noon|\d\d?(?::00)? ?[ap]\.?m\.?|\d\d?:00`;

function hourOf(time = ""): number {
  const hour = /^\d/.test(time) ? Number.parseInt(time, 10) : /noon/i.test(time) ? 12 : 0;
  if (!/\d ?[ap]/i.test(time)) return hour > 24 ? Number.NaN : hour % 24;
  return hour > 12 ? Number.NaN : (hour % 12) + (/p/i.test(time) ? 12 : 0);
}

const hours = (from: number, to: number) =>
  from === to || Number.isNaN(from + to) ? null : { hours: { from, to } };

export const HOURS: Clause[] = [
  clause(`(?:between |from )?(${TIME}) ?(?:[-–]|to|and|until) ?(${TIME})`, ([from, to]) =>
    hours(hourOf(from), hourOf(to)),
  ),
  clause(`(?:after|past) (${TIME})`, ([from]) => hours(hourOf(from), NIGHT_ENDS)),
  clause(`before (${TIME})`, ([to], _, found) => hours(found.hours?.from ?? 0, hourOf(to))),
  clause("late at night|late[- ]nights?", (_, __, found) => (found.hours ? {} : hours(22, NIGHT_ENDS))),
];

const WEEKDAYS = anyOf("weekdays, weekends, (sun|mon|tues|wednes|thurs|fri|satur)days");
const listOf = (one: string) => `${one}(?:(?:,|,? and|,? or) ${one}){0,11}`;
const namesIn = (list = "") => list.split(/\W+(?:(?:and|or) )?/);
const weekdaysOf = (name: string) =>
  /weekd/i.test(name) ? [1, 2, 3, 4, 5] : /weeke/i.test(name) ? [0, 6] : weekdayNamed(name);

const DAY = String.raw`(\d\d?)(?:st|nd|rd|th)?`;
const DATE = String.raw`(?:the )?(?:${DAY} (?:of )?)?(${ENGLISH_MONTH})(?: ${DAY})?(?:,? (20\d\d))?|(2\d{3})(-\d\d-\d\d)?`;
const COUNTS: Record<string, number> = { a: 1, one: 1, two: 2, three: 3, six: 6 };
const DAYS_IN: Record<string, number> = { day: 1, week: 7, month: 30, year: 365 };

/** "Until March" ends with the February after it was written, and "through March" a month later. */
function endOf(
  [word = "", dayBefore, month, dayAfter, yearAfter, yearAlone, isoRest]: string[],
  writtenOn: Day,
) {
  const [day, year, thisYear] = [
    dayBefore ?? dayAfter,
    yearAfter ?? yearAlone,
    Number.parseInt(writtenOn, 10),
  ];
  const ends = (year ? [Number(year)] : [thisYear, thisYear + 1]).flatMap((each) => {
    const first = isoRest
      ? daySchema.safeParse(year + isoRest).data
      : makeDay(each, monthNamed(month ?? "") ?? 1, Number(day ?? 1));
    if (!first) return [];
    if (!/through|end/i.test(word)) return addDays(first, -1);
    return isoRest || day ? first : monthOf(first, month ? 0 : 11).to;
  });
  const lastDay = ends.find((end) => year || end >= writtenOn);
  return lastDay ? { lastDay } : null;
}

const END: Clause[] = [
  clause(`(until the end of|until|till|through) (?:${DATE})`, (parts, { place }) =>
    endOf(parts, place.writtenOn),
  ),
  clause(
    "(?:for the rest of (?:the|this)|until the end of the|until next|this) (week|month|year)",
    ([unit = ""], { place }) => ({
      lastDay: periodOf(periodIn([`a ${unit}`]) ?? "year", place.writtenOn).to,
    }),
  ),
  clause("in (20\\d\\d)", ([year = ""], { place }) =>
    year <= place.writtenOn ? { lastDay: `${year}-12-31` } : null,
  ),
  clause(
    "for (?:the next )?(\\d{1,3}|a|one|two|three|six) (day|week|month|year)s?",
    ([count = "", unit = ""], { place }) => {
      const days = (COUNTS[count.toLowerCase()] ?? Number(count)) * (DAYS_IN[unit.toLowerCase()] ?? 0);
      return days <= 3650 ? { lastDay: addDays(place.writtenOn, days) } : null;
    },
  ),
];

export const CONDITIONS: Clause[] = [
  ...HOURS,
  ...END,
  clause(`(?:on|at) (${listOf(WEEKDAYS)})`, ([list]) => ({ weekdays: namesIn(list).flatMap(weekdaysOf) })),
  clause(`(?:in|during) (${listOf(ENGLISH_MONTH)})`, ([list]) => ({
    months: namesIn(list).flatMap((name) => monthNamed(name) ?? []),
  })),
];

export const OVER = clause(`(?:that costs? )?(?:over|above|more than) (${SUM})`, ([sign], { sum }) =>
  sum(sign),
);
export const UNDER = clause(`(?:under|below|less than|up to) (${SUM})`, ([sign], { sum }) => sum(sign));
