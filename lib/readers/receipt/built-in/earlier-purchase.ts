// Mails that are worded as receipts, but whose total was paid before, in whole or in part.
import { fold } from "@/lib/base/text";
import { says, toLine } from "../text/lines";
import * as words from "../vocabulary/follow-ups";
import { COURIER_CHARGE, NOTICE_TO_FOLLOW, RECEIPT } from "../vocabulary/kinds";
import { feesOf, isClose } from "./arithmetic";
import { claimOfSubject, PURCHASE } from "./claims";
import { MAX_DAYS_EARLIER } from "./find-date";
import type { Row } from "./rows";
import type { Evidence } from "./verdict";

const OPENING_LINES = 6;

const pricedAs = (label: RegExp, rows: Row[]) =>
  rows.find((row) => row.amount.mills > 0 && label.test(row.label));

/** A changed ticket: what was paid before and what is paid now come to the total. A tip only updates its ride. */
function paysDifference({ sheet: { rows } }: Evidence, totalMills: number): boolean {
  const earlier = pricedAs(words.PAID_BEFORE, rows);
  const rest = totalMills - (earlier?.amount.mills ?? totalMills);
  const isRest = ({ amount: { mills } }: Row) => isClose(mills, rest) || isClose(mills, rest + feesOf(rows));
  return rest > 0 && rows.some((row) => row !== earlier && isRest(row) && !COURIER_CHARGE.test(row.label));
}

/** An order's confirmation starts at the first payment, which is all that parts its total from what is left. */
function isLaterInstalment({ subject, sheet: { rows, lines } }: Evidence, totalMills: number): boolean {
  const all = [toLine(subject), ...lines];
  const numbered = all.map(({ folded }) => words.NUMBERED_INSTALMENT.exec(folded)?.[0]).find(Boolean);
  if (numbered) return Number(/\d+/.exec(numbered)) > 1;
  const left = pricedAs(words.LEFT_TO_PAY, rows);
  if (!left || left.amount.mills === totalMills || !says(words.PAYMENT_PLAN, all)) return false;
  return !rows.some((row) => row !== left && isClose(row.amount.mills + left.amount.mills, totalMills));
}

/** A warranty is bought too, and is then an item. */
function isAftercare({ subject, sheet: { items } }: Evidence): boolean {
  const topic = words.AFTERCARE.exec(fold(subject))?.[0];
  return (
    topic !== undefined &&
    !RECEIPT.test(fold(subject)) &&
    !items.some(({ name }) => fold(name).includes(topic))
  );
}

/** Any later mail may thank for the order. Its subject then looks ahead, or the order is weeks old. */
function onlyThanks({ finding, subject, orderAge, sheet: { lines } }: Evidence): boolean {
  const isCalledReceipt =
    claimOfSubject(subject) === PURCHASE || says(RECEIPT, lines.slice(0, OPENING_LINES));
  if (finding.claim !== PURCHASE || !subject || isCalledReceipt || says(NOTICE_TO_FOLLOW, lines))
    return false;
  return orderAge === null ? words.LOOKS_AHEAD.test(fold(subject)) : orderAge > MAX_DAYS_EARLIER.dateline;
}

/** Why a purchase's total may not be what was spent when its mail came. */
export function doubtAboutEarlierPurchase(evidence: Evidence, totalMills: number): string | null {
  if (paysDifference(evidence, totalMills)) return "Part of this total was paid before.";
  if (isLaterInstalment(evidence, totalMills))
    return "The mail is about an instalment of an earlier purchase.";
  return isAftercare(evidence) || onlyThanks(evidence) ? "The mail may be about an earlier purchase." : null;
}
