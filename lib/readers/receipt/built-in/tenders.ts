// The ways that a total was paid: cards, and money that the shop held.
import { cellsOf, isOnlyAnAmount, type Line, toLine, withoutSpans } from "../text/lines";
import { CONDITIONAL, STORED_VALUE } from "../vocabulary/labels";
import * as words from "../vocabulary/tenders";
import type { Row } from "./rows";

/** How many lines may part a card's name from its "Amount". */
const MAX_FIELDS = 3;
const BETWEEN_TENDERS = /[,;] |[.!] (?=\p{Lu})| (?:and|und|et|y|\+|\/) /u;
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

export const clausesOf = ({ text }: Line): Line[] => text.split(BETWEEN_TENDERS).map(toLine);

/** An offer or the small print, which says nothing of this payment. */
export const isInGeneral = (folded: string): boolean => words.POLICY.test(folded) || CONDITIONAL.test(folded);

/** "$10 in points and $40 on your Visa" is two payments, and a sentence too long for a row may be one. */
function tendersInSentence(line: Line, index: number, isRow: boolean): Row[] {
  const { amounts, folded } = line;
  if (amounts.length < (isRow ? 2 : 1)) return [];
  const tenders = clausesOf(line).flatMap((clause): Row[] => {
    const [amount, another] = clause.amounts;
    const label = withoutSpans(clause.folded, clause.amounts);
    return amount && !another ? [{ index, label, role: "unknown", amount }] : [];
  });
  if (tenders.length !== amounts.length) return [];
  if (amounts.length > 1 && words.CARD_BRAND.test(folded)) return tenders;
  const isPayment = ({ label }: Row) => namesCard(label) || (namesCredit(label) && words.APPLIED.test(label));
  return tenders.some(isPayment) && !isInGeneral(folded) ? tenders : [];
}

/** "Gift card | Visa" above "$10 | $40". */
function tendersInColumns(line: Line, index: number, above?: Line): Row[] {
  if (line.amounts.length < 2 || above?.amounts.length !== 0) return [];
  const [labels, cells] = [cellsOf(above.folded), cellsOf(line.text).map(toLine)];
  if (labels.length !== cells.length || !labels.some(namesCard) || !cells.every(isOnlyAnAmount)) return [];
  return line.amounts.map((amount, at) => ({ index, label: labels[at] ?? "", role: "unknown", amount }));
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
    const row = rowAt.get(index);
    const columns = tendersInColumns(line, index, lines[index - 1]);
    const several = columns.length > 0 ? columns : tendersInSentence(line, index, row !== undefined);
    return several.length > 0 || !row ? several : { ...row, label: labelOf(row, lines) };
  });
}
