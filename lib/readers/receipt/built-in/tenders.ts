// The ways that a total was paid: cards, and money that the shop held.
import { cellsOf, type Line, toLine, withoutSpans } from "../text/lines";
import { STORED_VALUE } from "../vocabulary/labels";
import * as words from "../vocabulary/tenders";
import type { Row } from "./rows";

/** How many lines may part a card's name from its "Amount". */
const MAX_FIELDS = 3;
const BETWEEN_TENDERS = /[,;] | (?:and|und|et|y|\+) /;
const REMARK = /\([^)]*\)/g;

/** A "Rewards Visa" is a card. "Rewards ending in 1234" and a "Visa gift card" are not. */
export function namesCard(label: string): boolean {
  if (STORED_VALUE.test(label) || words.FUNDS.test(label)) return false;
  return words.CARD_BRAND.test(label) || (words.ANY_CARD.test(label) && !words.CREDIT.test(label));
}

export const namesCredit = (label: string): boolean =>
  !namesCard(label) &&
  (STORED_VALUE.test(label) || words.CREDIT.test(label)) &&
  !words.NOT_A_TENDER.test(label);

const namesTender = (label: string) => namesCard(label) || namesCredit(label);

/** "$10 in points and $40 on your Visa" is two payments. */
function tendersInSentence({ text, folded, amounts }: Line, index: number): Row[] {
  if (amounts.length < 2 || !words.CARD_BRAND.test(folded)) return [];
  const clauses = text.split(BETWEEN_TENDERS).map(toLine);
  const tenders = clauses.flatMap((clause): Row[] => {
    const [amount, another] = clause.amounts;
    const label = withoutSpans(clause.folded, clause.amounts);
    return amount && !another ? [{ index, label, role: "unknown", amount }] : [];
  });
  return tenders.length === amounts.length ? tenders : [];
}

/** A row's own words, or those of the card or credit whose "Amount" it gives. */
function labelOf(row: Row, lines: Line[]): string {
  const own = cellsOf(row.label).join(" ").trim();
  const plain = own.replace(REMARK, "").trim();
  if (namesTender(plain)) return plain;
  if (!words.TENDER_AMOUNT.test(plain)) return own;
  const above = lines.slice(Math.max(0, row.index - MAX_FIELDS), row.index);
  const fields = above.slice(above.findLastIndex(({ amounts }) => amounts.length > 0) + 1);
  return fields.findLast(({ folded }) => namesTender(folded))?.folded ?? own;
}

/** Every priced line, labelled as a way of paying would be. */
export function asTenders(rows: Row[], lines: Line[]): Row[] {
  const rowAt = new Map(rows.map((row) => [row.index, row]));
  return lines.flatMap((line, index) => {
    const [row, several] = [rowAt.get(index), tendersInSentence(line, index)];
    return several.length > 0 || !row ? several : { ...row, label: labelOf(row, lines) };
  });
}
