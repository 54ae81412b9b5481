import { sumOf } from "@/lib/base/collections";
import { type Line, says } from "../text/lines";
import { CONDITIONAL, STORED_VALUE } from "../vocabulary/labels";
import * as words from "../vocabulary/tenders";
import { partsAbove } from "./arithmetic";
import { isSum, type Row, signedMills } from "./rows";
import { asTenders, clausesOf, namesCard, namesCredit } from "./tenders";

/** How many priced lines the ways of paying take at most. */
const MAX_TENDERS = 6;
const MAX_TOTALS = 10;
const MAX_TENDER_LINE = 80;
/** How far from a card's line the name of a credit with no figure may stand. */
const UNPRICED_REACH = 2;

const millsIn = (rows: Row[]) => sumOf(rows.map(({ amount }) => amount.mills));

/** A mail may hold a copy of itself for phones. */
const withoutCopies = (rows: Row[]) => [
  ...new Map(rows.toReversed().map((row) => [`${row.label} ${row.amount.mills}`, row])).values(),
];

/** A total, and the lines that share it out between cards and anything else. */
export interface Split {
  total: Row;
  /** The figures that are only a part of the total. */
  parts: number[];
  creditMills: number;
}

/** The cards' lines. Where none is named, what is called paid or due below the total. */
function chargesAmong(tenders: Row[], total: Row): Row[] {
  const cards = tenders.filter(({ label, role }) => namesCard(label) && role !== "fee");
  if (cards.length > 0) return withoutCopies(cards);
  const isCharge = ({ role, label, index, amount }: Row) =>
    ["paid", "due", "paymentMethod"].includes(role) &&
    index > total.index &&
    amount.mills > 0 &&
    !namesCredit(label);
  return tenders.filter(isCharge).slice(0, 1);
}

/** Whatever it is called, a line that makes up the rest of the total paid it, unless it is owed or a reduction. */
function mayPayTheRest({ label, role, amount }: Row, isCardNamed: boolean): boolean {
  if (role === "tax" || role === "fee" || words.NOT_A_TENDER.test(label)) return false;
  if (namesCredit(label) || words.APPLIED.test(label)) return true;
  return isCardNamed ? role === "unknown" || role === "aside" : role === "unknown" && !amount.isNegative;
}

/** The lines that come to `mills`: those that name a credit, or any that stand below the total beside the card's. */
function findRest(mills: number, total: Row, tenders: Row[], charges: Row[]): Row[] | undefined {
  const isCardNamed = charges.some(({ label }) => namesCard(label));
  const mayPay = (row: Row) => !charges.includes(row) && mayPayTheRest(row, isCardNamed);
  const credits = withoutCopies(tenders.filter((row) => mayPay(row) && namesCredit(row.label)));
  const below = tenders.filter(({ index }) => index > total.index);
  const at = below.findIndex((row) => charges.includes(row));
  const reaches = at < 0 ? [] : Array.from({ length: MAX_TENDERS }, (_, reach) => reach);
  const beside = reaches.flatMap((before) =>
    reaches.map((after) => below.slice(Math.max(0, at - before), at + after + 1).filter(mayPay)),
  );
  return [credits, ...credits.map((row) => [row]), ...beside].find((rows) => millsIn(rows) === mills);
}

const hasUnpricedCredit = ({ index, label }: Row, lines: Line[]) =>
  namesCard(label) &&
  lines
    .slice(Math.max(0, index - UNPRICED_REACH), index + UNPRICED_REACH)
    .flatMap((line) => (line === lines[index] ? clausesOf(line) : line))
    .some(
      ({ folded, amounts }) =>
        amounts.length === 0 &&
        namesCredit(folded) &&
        [words.APPLIED, words.ANY_CARD, words.ONLY_A_CREDIT].some((pattern) => pattern.test(folded)),
    );

function splitOf(total: Row, rows: Row[], all: Row[], lines: Line[]): Split | null {
  const sums = [total, ...rows.filter(({ role }) => role === "subtotal").slice(-1)];
  const counted = new Set(sums.flatMap((sum) => partsAbove(sum, rows) ?? []).map(({ index }) => index));
  const isBought = ({ index, role }: Row) =>
    counted.has(index) && !(role === "storedValue" && sums.some((sum) => sum.index < index));
  // A "Credit Card Holder" and a "Wallet" add up to their total too.
  const mayBeItem = ({ index, label }: Row) =>
    index < total.index && counted.size === 0 && namesCard(label) && !/\d{4}/.test(label);
  const tenders = all.filter(
    (row) =>
      row.index !== total.index &&
      !isBought(row) &&
      !mayBeItem(row) &&
      row.amount.mills <= total.amount.mills,
  );
  const charges = chargesAmong(tenders, total);
  const creditMills = total.amount.mills - millsIn(charges);
  if (charges.length === 0 || creditMills <= 0) return null;
  const rest = findRest(creditMills, total, tenders, charges);
  if (!rest && !charges.some((charge) => charge.index > total.index && hasUnpricedCredit(charge, lines)))
    return null;
  const parts = [millsIn(charges), ...[...charges, ...(rest ?? [])].map(({ amount }) => amount.mills)];
  return { total, parts, creditMills };
}

/** Goes by the card's line: what it leaves of the total was paid from credit, if another line accounts for it. */
export function findSplit(rows: Row[], lines: Line[], roles: Row["role"][]): Split | null {
  const tenders = asTenders(rows, lines);
  const totals = rows.filter(
    ({ role, label }) => roles.includes(role) && !namesCard(label) && !namesCredit(label),
  );
  for (const total of totals.slice(-MAX_TOTALS).toReversed()) {
    const split = splitOf(total, rows, tenders, lines);
    if (split) return split;
  }
  return null;
}

/** With no figure for the card: the credit that is listed after the total, or named as the only way of paying. */
export function creditApplied(
  total: { rows: Row[]; amount: { mills: number } },
  rows: Row[],
  lines: Line[],
): number {
  const { mills } = total.amount;
  const counted = total.rows.flatMap((row) => partsAbove(row, rows) ?? []).map(({ index }) => index);
  // A sentence may only repeat a credit that the total is already less by.
  const isGross =
    counted.length > 0 && !rows.some((row) => counted.includes(row.index) && signedMills(row) < 0);
  const isPayment = ({ folded }: Line) =>
    words.TO_THIS_PAYMENT.test(folded) || !words.CREDIT_ELSEWHERE.test(folded);
  const mayCount = ({ index, label }: Row) =>
    namesCard(label) ||
    rows.some((row) => row.index === index) ||
    (isGross && lines.slice(index, index + 1).some(isPayment));
  const after = asTenders(rows, lines)
    .filter(({ index }) => index > (total.rows[0]?.index ?? Infinity) && !counted.includes(index))
    .filter(mayCount);
  if (after.some(({ label, amount }) => namesCard(label) && amount.mills === mills)) return 0;
  const applied = after.filter((row) => {
    // Cash, and the balance of a wallet, are the user's own money.
    const isOwnMoney = words.CASH.test(row.label) || words.WALLET.test(row.label);
    if (!namesCredit(row.label) || row.role === "discount" || isOwnMoney) return false;
    const isUsed = row.amount.isNegative || words.APPLIED.test(row.label);
    const isWhole = row.amount.mills === mills && !words.ONLY_FUNDS.test(row.label);
    const isPartOfIt = row.role === "storedValue" && !words.FUNDS.test(row.label);
    // A gift card for the whole sum, beside the name of a card, is what was bought.
    const mayHavePaid = isWhole ? !says(words.CARD_BRAND, lines) : isPartOfIt;
    return !(isSum(row) && row.role !== "paid") && (isUsed || mayHavePaid);
  });
  if (applied.length > 0) return millsIn(applied) <= mills ? millsIn(applied) : 0;

  const short = lines.filter(({ folded }) => folded.length <= MAX_TENDER_LINE && !CONDITIONAL.test(folded));
  const isOnlyCredit =
    short.some(
      ({ folded, amounts }) =>
        amounts.length === 0 && words.PAID_BY.test(folded) && STORED_VALUE.test(folded),
    ) &&
    !rows.some(({ role }) => role === "storedValue") &&
    !says(words.CARD_BRAND, lines);
  return isOnlyCredit ? mills : 0;
}
