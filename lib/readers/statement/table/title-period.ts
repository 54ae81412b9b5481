import { ANY_MONTH } from "@/lib/base/months";
import { fold } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import { type DateOrder, findDates, parseDate } from "@/lib/base/written-dates";
import type { Claim } from "../period";
import type { GridRow } from "./grid";

const STARTS = phrases("from, start*, von, vom, du, desde, dal, van, fran, fra, od, 起始*, 开始*");
const ENDS = phrases("to, until, end*, bis, au, hasta, al, tot, till, til, do, 终止*, 结束*");
/** What may stand between the two days of a range, once times and punctuation are gone. */
const BETWEEN = phrases("=[-–—~～至到], =a, =ate, through, thru, and, et");
const NOISE = /\d\d?:\d\d(?::\d\d)?|[[\]():：,]/g;

const DAY_AND_MONTH = String.raw`(?:${ANY_MONTH}\.? \d\d?|\d\d?(?:st|nd|rd|th|\.)? ${ANY_MONTH}\.?)`;
const SHARING_A_YEAR = new RegExp(
  String.raw`(?<![\p{L}\d])(${DAY_AND_MONTH})( ?[-–—] ?| (?:to|through|bis|au|al|tot) )(${DAY_AND_MONTH}),? (20\d\d)`,
  "u",
);

/** "Dec 5 - Jan 4, 2026" gives its year once, and starts in the year before. */
function withBothYears(line: string): string {
  return line.replace(SHARING_A_YEAR, (_, from: string, between: string, until: string, year: string) => {
    const [start, end] = [from, until].map((day) => parseDate(`${day} ${year}`)?.["day-first"] ?? "");
    return `${from} ${Number(year) - Number((start ?? "") > (end ?? ""))} ${between.trim()} ${until} ${year}`;
  });
}

/** "Period: 1 March 2026 to 31 March 2026", or a row for each end, among the rows above a table. */
export function periodInTitle(above: GridRow[], order: DateOrder): Claim {
  const mentions = above.flatMap(({ cells }) => {
    const line = withBothYears(fold(cells.join(" ")));
    return findDates(line).map(({ start, end, days }, at, all) => ({
      day: days.length > 1 ? parseDate(line.slice(start, end))?.[order] : days[0],
      lead: line
        .slice(all[at - 1]?.end ?? 0, start)
        .replace(NOISE, " ")
        .trim(),
      isFirstInLine: at === 0,
    }));
  });
  const at = mentions.findIndex(({ lead }, index) => {
    const next = mentions[index + 1];
    if (!next) return false;
    return next.isFirstInLine
      ? STARTS.test(lead) && ENDS.test(next.lead)
      : ENDS.test(next.lead) || BETWEEN.test(next.lead);
  });
  return at < 0 ? {} : { from: mentions[at]?.day, until: mentions[at + 1]?.day };
}
