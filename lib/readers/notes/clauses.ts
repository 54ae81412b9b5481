// The phrases that say how much and when. A plain line must be used up by them; a guess takes what it finds.
import { addDays, type Day, makeDay, monthOf } from "@/lib/base/dates";
import { ENGLISH_MONTH, monthNamed } from "@/lib/base/months";
import { wordsOf } from "@/lib/base/text";
import { weekdayNamed } from "@/lib/catalog/rules/days";
import { NIGHT_ENDS } from "@/lib/catalog/rules/hours";
import { PERIOD_NAMES, periodOf } from "@/lib/catalog/rules/period";
import { PERIODS, type Period } from "@/lib/catalog/rules/types";
import { type Fields, means, type Phrase, slot, words } from "./grammar";

export const monthsIn = (text: string): number[] => wordsOf(text).flatMap((word) => monthNamed(word) ?? []);

export const sum = slot("[①-⑳]", (sign, { sumIn }) => sumIn(sign));
export const soFar = slot("[①-⑳]", (sign, { sumIn }) => ({ soFar: sumIn(sign)?.amount }));
export const OVER = words`(that costs? )?(over|above|more than) ${sum}`;
export const UNDER = words`(under|below|less than|up to) ${sum}`;

export const PERIOD = PERIODS.map((period) =>
  slot(PERIOD_NAMES[period], (_, __, found) => !found.period && { period }),
);

/** The period in the first of these texts that names one. */
export const periodIn = (texts: string[]): Period | undefined =>
  texts.flatMap((text) => PERIODS.filter((_, at) => PERIOD[at]?.pattern.test(text)))[0];

const inMonth = slot(`[①-⑳] (?:in|for) ${ENGLISH_MONTH}`, (text, { sumIn }, { inMonths = [] }) => ({
  inMonths: [...inMonths, { month: monthsIn(text).at(-1) ?? 1, amount: sumIn(text)?.amount ?? "0" }],
}));

export const LIMIT_TERMS = [
  ...Array<Phrase>(12).fill(inMonth),
  words`((and )?(rolls|rolling|carries) over|(with )?rollover)${means({ rollsOver: true })}`,
  words`(spent|used)( so far| this \w+)?:? ${soFar}|${soFar} (already )?(spent|gone)`,
  words`(remaining|left):? [①-⑳]`,
];

/** An hour that does not exist is NaN, which no reading accepts. */
function hourOf(time: string): number {
  const hour = /^\d/.test(time) ? Number.parseInt(time, 10) : /noon/i.test(time) ? 12 : 0;
  if (!/\d ?[ap]/i.test(time)) return hour === 24 ? 0 : hour;
  return hour > 12 ? Number.NaN : (hour % 12) + (/p/i.test(time) ? 12 : 0);
}

const TIME = String.raw`midnight|noon|\d\d?(?::00)? ?[ap]\.?m\.?|\d\d?:00`;
const from = slot(TIME, (time) => ({ hours: { from: hourOf(time), to: NIGHT_ENDS } }));
const to = slot(TIME, (time, _, { hours }) => ({ hours: { from: hours?.from ?? 0, to: hourOf(time) } }));

export const HOURS = [
  words`(late at night|late[- ]nights?)${means({ hours: { from: 22, to: NIGHT_ENDS } })}`,
  words`(between |from )?${from} ?([-–]|to|and|until) ?${to}`,
  words`(after|past) ${from}`,
  words`before ${to}`,
];

/** "Until March" ends with the February after it was written, and "through March" a month later. */
function endOf(phrase: string, writtenOn: Day): Fields | null {
  const [, year, isoMonth, isoDay] = /(2\d{3})(?:-(\d\d)-(\d\d))?/.exec(phrase) ?? [];
  const [month, day] = [isoMonth ?? monthsIn(phrase)[0], isoDay ?? /\b\d\d?(?!\d)/.exec(phrase)?.[0]];
  const ends = (year ? [0] : [0, 1]).flatMap((later) => {
    const first = makeDay(
      Number.parseInt(year ?? writtenOn, 10) + later,
      Number(month ?? 1),
      Number(day ?? 1),
    );
    if (!first || !/through|end/i.test(phrase)) return first ? addDays(first, -1) : [];
    return day ? first : monthOf(first, month ? 0 : 11).to;
  });
  const lastDay = ends.find((end) => year || end >= writtenOn);
  return lastDay ? { lastDay } : null;
}

const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const DATE = String.raw`(?:the )?(?:${DAY} (?:of )?)?${ENGLISH_MONTH}(?: ${DAY})?(?:,? 20\d\d)?|2\d{3}(?:-\d\d-\d\d)?`;
const COUNTS: Record<string, number> = { a: 1, one: 1, two: 2, three: 3, six: 6 };
const DAYS_IN: Record<string, number> = { day: 1, week: 7, month: 30, year: 365 };
const listOf = (one: string) => `${one}(?:(?:,|,? and|,? or) ${one}){0,11}`;
const weekdaysOf = (name: string) =>
  ({ weekdays: [1, 2, 3, 4, 5], weekends: [0, 6] })[name] ??
  (name.endsWith("days") ? weekdayNamed(name) : []);

const length = slot(
  String.raw`(?:\d{1,3}|a|one|two|three|six) (?:day|week|month|year)`,
  (text, { writtenOn }) => {
    const [count = "", unit = ""] = wordsOf(text);
    const days = (COUNTS[count] ?? Number(count)) * (DAYS_IN[unit] ?? 0);
    return days <= 3650 && { lastDay: addDays(writtenOn, days) };
  },
);
const thisPeriod = slot("week|month|year", (unit, { writtenOn }) => ({
  lastDay: periodOf(periodIn([`a ${unit}`]) ?? "year", writtenOn).to,
}));
const weekdays = slot(listOf("(?:weekends|(?:week|sun|mon|tues|wednes|thurs|fri|satur)days)"), (list) => ({
  weekdays: wordsOf(list).flatMap(weekdaysOf),
}));

export const CONDITIONS = [
  ...HOURS,
  slot(`(?:until the end of|until|till|through) (?:${DATE})`, (text, { writtenOn }) =>
    endOf(text, writtenOn),
  ),
  words`(for the rest of (the|this)|until the end of the|until next|this) ${thisPeriod}`,
  words`in ${slot("20\\d\\d", (year, { writtenOn }) => year <= writtenOn && { lastDay: `${year}-12-31` })}`,
  words`for (the next )?${length}s?`,
  words`(on|at) ${weekdays}`,
  words`(in|during) ${slot(listOf(ENGLISH_MONTH), (list) => ({ months: monthsIn(list) }))}`,
];
