import type { Amount } from "@/lib/base/amounts";
import { wordsOf } from "@/lib/base/text";
import { findDates } from "@/lib/base/written-dates";
import { cellsOf, isItemTableHeader, type Line, withoutSpans } from "../text/lines";
import * as labels from "../vocabulary/labels";
import { NOT_A_TENDER, REWARDS } from "../vocabulary/tenders";

export type Role =
  | "grandTotal"
  | "total"
  | "paid"
  | "due"
  | "amount"
  | "refunded"
  | "subtotal"
  | "tax"
  | "fee"
  | "discount"
  | "storedValue"
  | "paymentMethod"
  | "aside"
  | "unknown";

/** A line that puts a price on something. */
export interface Row {
  index: number;
  /** Folded. From the line above when the price stands alone. */
  label: string;
  role: Role;
  amount: Amount;
}

/** A label with more unknown words than this is a product's name or a sentence. */
const MAX_EXTRA_WORDS = { sum: 3, charge: 7 };
const MAX_WORDS_AFTER_PRICE = 4;
const MAX_LABEL_LENGTH = 300;
const COUNTED = /^\d{1,3} ?[x×] |[x×] ?\d{1,3}$|\| \d{1,3}$/;
const BRACKETED = /\([^)]*\)?/g;
const EDGE_MARKS = /[\s|:*[\]【】■-]+$|^[\s|:*[\]【】■-]+/g;
const MASKED_CARD = /[*•x]{2} ?\d{4}\b/;
const ASIDE_START = new RegExp(`\\(|${labels.INCLUDING.source}`);
const PER_PERIOD = /^ ?(?:\/|per |a |pro |par |al ) ?[a-z]+\.?/;

/** In order: "Total tax" is a tax, and "Total before tax" a subtotal. */
const ROLES: [Role, RegExp, number][] = [
  ["subtotal", labels.SUBTOTAL, MAX_EXTRA_WORDS.sum],
  ["grandTotal", labels.GRAND_TOTAL, 0],
  ["refunded", labels.REFUNDED, MAX_EXTRA_WORDS.sum],
  ["storedValue", labels.STORED_VALUE, MAX_EXTRA_WORDS.sum],
  ["discount", labels.DISCOUNT, MAX_EXTRA_WORDS.charge],
  ["tax", labels.TAX, MAX_EXTRA_WORDS.charge],
  ["fee", labels.FEE, MAX_EXTRA_WORDS.charge],
  ["aside", labels.ASIDE, MAX_EXTRA_WORDS.sum],
  ["grandTotal", labels.GRAND_TOTAL, MAX_EXTRA_WORDS.sum],
  ["paid", labels.PAID, MAX_EXTRA_WORDS.sum],
  ["due", labels.DUE, MAX_EXTRA_WORDS.sum],
  ["total", labels.TOTAL, MAX_EXTRA_WORDS.sum],
  ["amount", labels.AMOUNT, 0],
  ["paymentMethod", labels.PAYMENT_METHOD, MAX_EXTRA_WORDS.sum + 1],
];

const countWords = (text: string) => wordsOf(text).filter((word) => /\p{L}{2}/u.test(word)).length;

/** "Total (incl. VAT) on 4 May 2026" → "total on" */
function withoutAsides(label: string): string {
  const including = labels.INCLUDING.exec(label);
  const head =
    including && countWords(label.slice(0, including.index)) > 0 ? label.slice(0, including.index) : label;
  const undated = withoutSpans(head, findDates(head));
  const unwrapped = undated.replace(/[()]/g, "");
  // "Total (before tax)" needs its brackets' words.
  const core = labels.SUBTOTAL.test(unwrapped) ? unwrapped : undated.replace(BRACKETED, " ");
  return core.replace(EDGE_MARKS, "");
}

function roleOf(label: string): Role {
  const core = withoutAsides(label);
  const match = ROLES.find(
    ([, pattern, extra]) => pattern.test(core) && countWords(core.replace(pattern, "")) <= extra,
  );
  // "Total price of your trip, paid by the card ending in 1234"
  if (!match && core.startsWith("total") && labels.GRAND_TOTAL.exec(core)?.index === 0) return "total";
  if (!match) return MASKED_CARD.test(core) ? "paymentMethod" : "unknown";
  const [role] = match;
  // "2 × Gift card" was bought, but "Total | 3" counts the items.
  if (COUNTED.test(core) && countWords(core) > 1 && !["subtotal", "grandTotal", "tax"].includes(role))
    return "unknown";
  return role === "aside" && labels.DUE.test(core) ? "due" : role;
}

/** The amount that the row is about: its last, leaving out those in brackets or after "including". */
function mainAmount({ folded, amounts }: Line): Amount | undefined {
  const [first] = amounts;
  if (!first) return undefined;
  const aside = folded.slice(first.end).search(ASIDE_START);
  const isOwnCell = (amount: Amount) => folded.slice(0, amount.start).endsWith("| ");
  return amounts.findLast((amount) => aside < 0 || amount.start < first.end + aside || isOwnCell(amount));
}

/** The label of a figure that stands alone: the line above it, or the one above a remark. */
function headingOf(lines: Line[], index: number): string {
  const [nearer = "", further = ""] = [lines[index - 1], lines[index - 2]].map((line) =>
    line?.amounts.length === 0 && !isItemTableHeader(line.folded) ? line.folded : "",
  );
  const isRemark = labels.LABEL_NOTE.test(nearer) || nearer.startsWith("(");
  return isRemark && roleOf(further) !== "unknown" ? further : nearer;
}

function rowOf(line: Line, index: number, lines: Line[]): Row | null {
  const amount = mainAmount(line);
  if (!amount) return null;
  const [restOfCell = ""] = cellsOf(line.folded.slice(amount.end).replace(PER_PERIOD, ""));
  const trailing = withoutAsides(`x ${restOfCell}`).slice(1);
  const leadsName = amount.start === 0 && /^ \p{Lu}/u.test(line.text.slice(amount.end));
  if (!leadsName && countWords(trailing) > MAX_WORDS_AFTER_PRICE) return null;

  const leading = withoutSpans(line.folded.slice(0, amount.start), line.amounts);
  const written = [leading, trailing].find((text) => countWords(text) > 0) ?? headingOf(lines, index);
  const label = written.slice(0, MAX_LABEL_LENGTH);
  // In "Order 123 | Total: $5" the label is the nearest cell.
  const nearest = cellsOf(label).findLast((cell) => countWords(cell) > 0) ?? "";
  const role = nearest.includes(":") || labels.GRAND_TOTAL.test(nearest) ? roleOf(nearest) : roleOf(label);
  // "Rewards -$10.00" was spent, though "Rewards $10.00" may be a balance.
  const isSpent = role === "aside" && amount.isNegative && REWARDS.test(label) && !NOT_A_TENDER.test(label);
  return { index, label, role: isSpent ? "storedValue" : role, amount };
}

export function findRows(lines: Line[]): Row[] {
  const rows = lines.map(rowOf).filter((row) => row !== null);
  const signed = rows.filter(({ amount }) => amount.currency !== null);
  // Where prices carry their currency, "Doors open 19.00" is no price.
  const isPrice = ({ amount, role, index }: Row) =>
    amount.currency !== null || role !== "unknown" || lines[index]?.text.includes(" | ");
  return signed.length * 2 > rows.length || signed.length > 2 ? rows.filter(isPrice) : rows;
}

/** "Delivery fee" is a charge, but "Tax Planner" may be a book: its last word is not the charge's. */
export function mayNameAProduct({ label, role, amount }: Row): boolean {
  const pattern = ROLES.find(([name]) => name === role)?.[1];
  const last =
    withoutAsides(label)
      .match(/[a-z]{2,}/g)
      ?.at(-1) ?? "";
  return (
    pattern !== undefined &&
    !amount.isNegative &&
    (role === "storedValue" || !(pattern.test(last) || /^(?:total|charges?|card)$/.test(last)))
  );
}

const SUMS: Role[] = ["grandTotal", "total", "paid", "due", "amount", "refunded"];

export const isSum = ({ role }: Row): boolean => SUMS.includes(role);

/** What the row adds to a running sum. */
export function signedMills({ role, amount }: Row): number {
  return amount.isNegative || role === "discount" || role === "storedValue" ? -amount.mills : amount.mills;
}
