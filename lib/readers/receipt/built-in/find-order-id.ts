import { findDates } from "@/lib/base/written-dates";
import type { Line } from "../text/lines";
import { ORDER_ID_LABELS } from "../vocabulary/parties";

const LEAD_IN = /^(?:[\s:#|.°º=\]】(-]|is |ist |lautet |est |es ){0,8}/;
const ID = /^[A-Za-z\d][\w./-]{1,38}[A-Za-z\d]/;
/** An airline's code may have no digit in it. */
const LETTER_CODE = /^[A-Z]{6}$/;
const FIGURE_OR_TIME = /^\d+[.,]\d\d$|^\d+(?:st|nd|rd|th|am|pm|x)$/;
const MAX_LABEL_LINE = 40;

function idAtStart(text: string, mayBeLetters: boolean): string | null {
  const rest = text.replace(LEAD_IN, "");
  const id = ID.exec(rest)?.[0];
  if (!id || FIGURE_OR_TIME.test(id) || findDates(rest.slice(0, 30).toLowerCase())[0]?.start === 0)
    return null;
  const isCode = mayBeLetters && LETTER_CODE.test(id) && !/^ \p{L}/u.test(rest.slice(id.length));
  return /\d/.test(id) || isCode ? id : null;
}

function idsAfter(label: RegExp, lines: Line[]): string[] {
  return lines.flatMap(({ text, folded }, index) =>
    [...folded.matchAll(label)].flatMap((match) => {
      const rest = text.slice(match.index + match[0].length);
      const saysNumber = /[ #]|numm|locator|pnr|番号/.test(match[0]) || /^ ?[:#]/.test(rest);
      const isHeading = saysNumber && rest.replace(LEAD_IN, "") === "" && text.length <= MAX_LABEL_LINE;
      return idAtStart(isHeading ? (lines[index + 1]?.text ?? "") : rest, saysNumber) ?? [];
    }),
  );
}

/** The distinct numbers under the most telling label that the mail uses. */
export function findOrderIds(lines: Line[]): string[] {
  for (const label of ORDER_ID_LABELS) {
    const ids = idsAfter(label, lines);
    if (ids.length > 0) return [...new Set(ids)];
  }
  return [];
}
