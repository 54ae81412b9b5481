import { addDays, type Day } from "@/lib/base/dates";
import { findComingDay } from "@/lib/base/written-dates";
import type { Line } from "@/lib/readers/receipt/text/lines";

/** How far after its cue a date may stand. */
const REACH = 90;
const SENTENCE_END = /(?<=\p{L}{4}|\d)[.!?] (?=\p{L}{3})/u;
const DAY_COUNT =
  /(?<![\d.,])(\d{1,3})[ -](?:\p{L}+ )?(?:\p{L}*(?:days?|tagen?|dagen)|jours?|dias|giorni)(?!\p{L})/gu;
const LONGER_COUNT =
  /(?<![\d.,])\b(\d|a|one|two|three) (week|month|(?:billing|statement) (?:cycle|period))s?\b/g;
const COUNT_WORDS: Record<string, number> = { a: 1, one: 1, two: 2, three: 3 };
const SOON = /^[ ,]*(?:in (\d\d?) days|(tomorrow))/;

/** Folded. */
export const sentencesOf = (lines: Line[]): string[] =>
  lines.flatMap(({ folded }) => folded.split(SENTENCE_END));

/** Of "3-5 business days", the 5. */
export const dayCountsIn = (sentence: string): number[] =>
  [...sentence.matchAll(DAY_COUNT)].map(([, count]) => Number(count));

/** Weeks, months and billing cycles, in days. */
export const longerCountsIn = (sentence: string): number[] =>
  [...sentence.matchAll(LONGER_COUNT)].map(
    ([, count = "", unit]) => (COUNT_WORDS[count] ?? Number(count)) * (unit === "week" ? 7 : 30),
  );

/** The date that follows a cue, in its line or the next. A written date is believed before "in 3 days". */
export function dayAfter(cue: RegExp, lines: Line[], sentDay: Day): Day | null {
  const following = lines.flatMap(({ folded }, index) => {
    const match = cue.exec(folded);
    return match
      ? `${folded.slice(match.index + match[0].length)} ${lines[index + 1]?.folded ?? ""}`.slice(0, REACH)
      : [];
  });
  const [, days, tomorrow] = following.map((text) => SOON.exec(text)).find(Boolean) ?? [];
  const written = following.map((text) => findComingDay(text, sentDay)).find(Boolean);
  return written ?? (days || tomorrow ? addDays(sentDay, Number(days ?? 1)) : null);
}
