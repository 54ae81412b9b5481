import { fold } from "@/lib/base/text";
import { notAPurchase, type Reading } from "../reading";
import { says } from "../text/lines";
import {
  ABANDONED_CART,
  AMOUNT_PAID,
  COURIER_CHARGE,
  FARE,
  HYPOTHETICAL,
  NOTICE_TO_FOLLOW,
  ORDER_NOUN,
  ORDER_UPDATE,
  PROMOTION,
  PURCHASE,
  RECEIPT,
  REFUND,
  UNPAID_SUMS,
} from "../vocabulary/kinds";
import { PAID_SENTENCE, PAYMENT_METHOD, REFUNDED } from "../vocabulary/labels";
import { type Claim, REMINDER } from "./claims";
import { doubtAboutEarlierPurchase } from "./earlier-purchase";
import { MAX_DAYS_EARLIER } from "./find-date";
import type { KindFinding } from "./find-kind";
import type { Total } from "./find-total";
import { isFinalBill, isOnlyASummary, opensWithRemark } from "./follow-ups";
import { netOfKeptFee } from "./kept-fee";
import type { Sheet } from "./read-sheet";

export const CONFIDENCE = { confirmed: 0.95, labelled: 0.85, doubtful: 0.6, noTotal: 0.3 };

/** How many marks of a receipt it takes when the mail doesn't say that it is one. */
const MARKS_NEEDED = { plain: 1, whenSelling: 2, withDoubtfulTotal: 3 };

const OPENING_LINES = 3;

export interface Evidence {
  finding: KindFinding;
  sheet: Sheet;
  subject: string;
  /** How many days before the mail it says that the order was placed. */
  orderAge: number | null;
}

const mentionsPayment = ({ rows, lines }: Sheet) =>
  rows.some(({ role }) => role === "paid") || says(PAYMENT_METHOD, lines);

/** What a body may show in place of a subject: a priced table, and words that a receipt uses. */
function marksInPlaceOfSubject({ lines, total, items }: Sheet): number {
  if (says(UNPAID_SUMS, lines) || says(ABANDONED_CART, lines)) return 0;
  const isPricedTable = total?.isConfirmed === true || (items.length > 0 && !total?.doubt);
  const statements = lines.filter(({ folded }) => !HYPOTHETICAL.test(folded) && !PROMOTION.test(folded));
  const isWorded =
    says(ORDER_NOUN, statements.slice(0, OPENING_LINES)) ||
    [PURCHASE, RECEIPT, PAID_SENTENCE, AMOUNT_PAID].some((words) => says(words, statements));
  return Number(isPricedTable) + Number(isWorded);
}

function countMarks({ sheet, subject }: Evidence): number {
  const { orderId, rows, total } = sheet;
  const marks = [
    orderId,
    ORDER_NOUN.test(fold(subject)),
    mentionsPayment(sheet),
    rows.some(({ role }) => role === "tax") && total?.isConfirmed,
  ];
  return marks.filter(Boolean).length;
}

/** A meal's only receipt is often the mail that says that it is on its way. */
const isCouriersBill = ({ finding, sheet: { rows, total } }: Evidence) =>
  finding.isHandDelivery &&
  total?.isConfirmed === true &&
  rows.some(({ role, label }) => role === "fee" && COURIER_CHARGE.test(label));

/** "Your upcoming trip" reminds of nothing on the day that it was paid for. */
const isFreshBooking = ({ finding, sheet, orderAge }: Evidence) =>
  finding.claim === REMINDER && orderAge === 0 && sheet.total?.isUnpaid === false && mentionsPayment(sheet);

/** An offer or a cart may be laid out, and even titled, as a receipt. It has no number and no payment. */
const isMockReceipt = ({ sheet }: Evidence) =>
  sheet.orderId === null &&
  !mentionsPayment(sheet) &&
  [UNPAID_SUMS, ABANDONED_CART].some((words) => says(words, sheet.lines)) &&
  ![PURCHASE, RECEIPT].some((words) => says(words, sheet.lines));

/** A mail is what it says that it is. One that says nothing is judged by its looks. */
export function decideKind(evidence: Evidence): Claim {
  const { claim, isWeak } = evidence.finding;
  if (isCouriersBill(evidence) || isFinalBill(evidence) || isFreshBooking(evidence))
    return { kind: "purchase" };
  if (claim?.kind === "purchase" && isMockReceipt(evidence))
    return notAPurchase("An offer or a cart: nothing was bought.");
  if (claim && !isWeak) return claim;
  const { lines, total } = evidence.sheet;
  const isSelling = claim !== null || says(PROMOTION, lines) || says(ABANDONED_CART, lines);
  const needed = MARKS_NEEDED[total?.doubt ? "withDoubtfulTotal" : isSelling ? "whenSelling" : "plain"];
  const marks = countMarks(evidence) + (evidence.subject ? 0 : marksInPlaceOfSubject(evidence.sheet));
  if (total?.amount.mills && marks >= needed) return { kind: "purchase" };
  return claim ?? notAPurchase("Nothing in it says that something was bought.");
}

/** A notice about an order repeats all of its figures, but seldom how it was paid. A card on file is not enough. */
function looksPaid(evidence: Evidence): boolean {
  const { sheet } = evidence;
  const marks = countMarks(evidence) + Number(sheet.total?.isConfirmed === true);
  const lines = sheet.lines.filter(({ folded }) => !folded.includes("on file"));
  return mentionsPayment({ ...sheet, lines }) && marks > MARKS_NEEDED.plain;
}

/** "Your order", with its number and a priced list that adds up, and no word of shipping or selling. */
const isPlainOrder = ({ finding, subject, sheet: { orderId, items, total, lines } }: Evidence) =>
  finding.claim === null &&
  (ORDER_NOUN.test(fold(subject)) || says(NOTICE_TO_FOLLOW, lines)) &&
  !ORDER_UPDATE.test(fold(subject)) &&
  !fold(subject).includes("status") &&
  orderId !== null &&
  items.length > 0 &&
  total?.isConfirmed === true;

/** A booking's number, and a fare that its taxes bring to the total. */
const isTicket = ({ sheet: { orderId, rows, total } }: Evidence) =>
  orderId !== null && total?.isConfirmed === true && rows.some(({ label }) => FARE.test(label));

/** Whether a mail that never calls itself a receipt can be nothing else. */
function speaksForItself(evidence: Evidence): boolean {
  const { orderAge, subject } = evidence;
  const isNew = orderAge === 0 || isCouriersBill(evidence);
  const mayFollowUp = (orderAge ?? 0) > MAX_DAYS_EARLIER.bare || (!isNew && opensWithRemark(evidence));
  return !(subject && mayFollowUp) && (looksPaid(evidence) || isPlainOrder(evidence) || isTicket(evidence));
}

/** Receipts mention refunds too, but not in their subject or beside a figure. */
const showsRefund = ({ sheet: { rows, lines, total }, subject }: Evidence) =>
  rows.some(({ role }) => role === "refunded") ||
  netOfKeptFee(total?.amount.mills, lines) !== null ||
  [REFUNDED, REFUND].some((pattern) => pattern.test(fold(subject))) ||
  lines.some(({ folded, amounts }) => amounts.length > 0 && (REFUNDED.test(folded) || REFUND.test(folded)));

function doubtAbout(evidence: Evidence, total: Total, merchant: string | null): string | null {
  const { claim, isWeak, isDisputed } = evidence.finding;
  const { lines, rows } = evidence.sheet;
  const isClaimed = (claim !== null && claim.kind !== "none" && !isWeak) || isFinalBill(evidence);
  if (isOnlyASummary(evidence.subject, lines))
    return "The mail says that it is a summary, and not the receipt.";
  if (total.doubt && !(isClaimed && total.standsAlone)) return total.doubt;
  if (!isClaimed && !speaksForItself(evidence))
    return "The mail has a total, but does not say that it is a receipt.";
  const isPurchase = claim?.kind !== "refund" && !isFinalBill(evidence);
  const earlier = isPurchase ? doubtAboutEarlierPurchase(evidence, total.amount.mills) : null;
  if (earlier) return earlier;
  if (isDisputed) return "The mail has no subject, and its wording may mean something other than a purchase.";
  if (claim?.kind === "refund" && !showsRefund(evidence)) return "No amount is called a refund.";
  if (total.amount.mills === 0 && !rows.some(({ role }) => role === "storedValue"))
    return "The total is zero.";
  return merchant ? null : "The mail does not name the merchant.";
}

export function judge(
  evidence: Evidence,
  merchant: string | null,
  kind: Reading["kind"],
): Pick<Reading, "confidence" | "doubt"> {
  const { total } = evidence.sheet;
  if (kind === "cancellation") return { confidence: CONFIDENCE.labelled, doubt: null };
  if (!total) return { confidence: CONFIDENCE.noTotal, doubt: "The mail states no total." };
  const doubt = doubtAbout(evidence, total, merchant);
  if (doubt) return { confidence: CONFIDENCE.doubtful, doubt };
  return { confidence: total.isConfirmed ? CONFIDENCE.confirmed : CONFIDENCE.labelled, doubt };
}
