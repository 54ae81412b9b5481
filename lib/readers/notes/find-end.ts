import { addDays, type Day, daySchema, makeDay, monthOf } from "@/lib/base/dates";
import { ENGLISH_MONTH, monthNamed } from "@/lib/base/months";
import { periodOf } from "@/lib/catalog/rules/period";
import { findPeriod } from "./periods";

const MONTH = `(?<month>${ENGLISH_MONTH})\\b\\.?`;
const dayOfMonth = (group: string) => String.raw`(?<${group}>\d\d?)(?:st|nd|rd|th)?\b`;

/** "until March", "through June 18, 2026", "until the end of 2027", "in 2026" */
const UNTIL_A_DATE = new RegExp(
  String.raw`\b(?<word>until|till?|before|through|(?:in|during|for|rest of)(?= 20))(?<wholly> the end of| after)?` +
    `(?:(?: the)?(?: ${dayOfMonth("dayBefore")}(?: of)?)? ${MONTH}(?: ${dayOfMonth("dayAfter")})?,?|(?= 20\\d\\d))` +
    String.raw`(?: (?<year>20\d\d)(?<isoRest>-\d\d-\d\d)?\b)?`,
  "i",
);
const STOPS_SHORT = /^(?:until|till?|before)$/i;
const THIS_PERIOD =
  /\b(?:this|(?:rest|end) of the|(?:until|till?) (?:next|the new)) (?<period>week|month|year)\b/i;
/** Only a plain ban: in "wait for a week", the time is the wait's and not the rule's. */
const FOR_A_WHILE =
  /^(?:no|not|nothing|don'?t)\b(?!.*\b(?:without|unless|until|before|wait)).{1,80}? for (?:the next )?(?<count>\d{1,3}|an?|one|two|three|six) (?<unit>day|week|month|year)s?\b/i;
/** In "I spent too much this month, no more takeout", the month is the reason and not the term. */
const LOOKS_BACK = /\b(?:bought|spent|ordered|been|had|already|so far)\b[^,;.]*/gi;
const CHRISTMAS = /\b(?:christmas|xmas)\b/i;

const COUNTS: Record<string, number> = { a: 1, an: 1, one: 1, two: 2, three: 3, six: 6 };
const DAYS_IN: Record<string, number> = { day: 1, week: 7, month: 30, year: 365 };

type DateParts = Record<string, string | undefined>;

function lastDayIn(year: number, { word = "", wholly, month, dayBefore, dayAfter, isoRest }: DateParts) {
  const day = dayBefore ?? dayAfter;
  const named = isoRest
    ? daySchema.safeParse(`${year}${isoRest}`).data
    : makeDay(year, month ? (monthNamed(month) ?? 1) : 1, Number(day ?? 1));
  if (!named) return null;
  if (!wholly && STOPS_SHORT.test(word)) return addDays(named, -1);
  return isoRest || day ? named : monthOf(named, month ? 0 : 11).to;
}

/** The last day of a rule that gives the year in which it ends. */
export function findDatedEnd(text: string): Day | null {
  const parts = UNTIL_A_DATE.exec(text)?.groups;
  return parts?.year ? lastDayIn(Number(parts.year), parts) : null;
}

/** The words of an end that counts from the day it was written: "until March", "this year", "for 30 days". */
export function findRelativeEnd(text: string): string | null {
  const ahead = text.replace(LOOKS_BACK, "").replace(CHRISTMAS, "December 25");
  return (UNTIL_A_DATE.exec(ahead) ?? THIS_PERIOD.exec(ahead) ?? FOR_A_WHILE.exec(ahead))?.[0] ?? null;
}

/** The last day that a relative end meant to someone who wrote it on `writtenOn`. */
export function lastDayOf(relativeEnd: string, writtenOn: Day): Day | null {
  const date = UNTIL_A_DATE.exec(relativeEnd)?.groups;
  if (date) {
    const year = Number.parseInt(writtenOn, 10);
    return (
      [year, year + 1].map((each) => lastDayIn(each, date)).find((day) => day && day >= writtenOn) ?? null
    );
  }
  const period = findPeriod(`this ${THIS_PERIOD.exec(relativeEnd)?.groups?.period}`);
  if (period) return periodOf(period, writtenOn).to;
  const { count = "", unit = "" } = FOR_A_WHILE.exec(relativeEnd.toLowerCase())?.groups ?? {};
  return addDays(writtenOn, (COUNTS[count] ?? Number(count)) * (DAYS_IN[unit] ?? 0));
}
