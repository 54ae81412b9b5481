import { notAPurchase, type Reading } from "../reading";
import { says } from "../text/lines";
import { fold } from "../text/phrases";
import {
  ABANDONED_CART,
  AMOUNT_PAID,
  COURIER_CHARGE,
  HYPOTHETICAL,
  ORDER_NOUN,
  ORDER_UPDATE,
  PROMOTION,
  PURCHASE,
  RECEIPT,
  REFUND,
  UNPAID_SUMS,
} from "../vocabulary/kinds";
import { PAID_SENTENCE, PAYMENT_METHOD, REFUNDED } from "../vocabulary/labels";
import type { Claim, KindFinding } from "./find-kind";
import type { Sheet } from "./read-sheet";

export const CONFIDENCE = { confirmed: 0.95, labelled: 0.85, doubtful: 0.6, noTotal: 0.3 };

/** How many marks of a receipt it takes when the mail doesn't say that it is one. */
const MARKS_NEEDED = { plain: 1, whenSelling: 2, withDoubtfulTotal: 3 };

const OPENING_LINES = 3;

interface Evidence {
  finding: KindFinding;
  sheet: Sheet;
  subject: string;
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

/** A mail is what it says that it is. One that says nothing is judged by its looks. */
export function decideKind(evidence: Evidence): Claim {
  const { claim, isWeak } = evidence.finding;
  if (isCouriersBill(evidence)) return { kind: "purchase" };
  if (claim && !isWeak) return claim;
  const { lines, total } = evidence.sheet;
  const isSelling = claim !== null || says(PROMOTION, lines) || says(ABANDONED_CART, lines);
  const needed = MARKS_NEEDED[total?.doubt ? "withDoubtfulTotal" : isSelling ? "whenSelling" : "plain"];
  const marks = countMarks(evidence) + (evidence.subject ? 0 : marksInPlaceOfSubject(evidence.sheet));
  if (total?.amount.mills && marks >= needed) return { kind: "purchase" };
  return claim ?? notAPurchase("Nothing in it says that something was bought.");
}

/** A notice about an order repeats all of its figures, but seldom how it was paid. */
const looksPaid = (evidence: Evidence) =>
  mentionsPayment(evidence.sheet) &&
  countMarks(evidence) + Number(evidence.sheet.total?.isConfirmed) > MARKS_NEEDED.plain;

/** "Your order", with its number and a priced list that adds up, and no word of shipping or selling. */
const isPlainOrder = ({ finding, subject, sheet: { orderId, items, total } }: Evidence) =>
  finding.claim === null &&
  ORDER_NOUN.test(fold(subject)) &&
  !ORDER_UPDATE.test(fold(subject)) &&
  orderId !== null &&
  items.length > 0 &&
  total?.isConfirmed === true;

/** Receipts mention refunds too, but not in their subject or beside a figure. */
const showsRefund = ({ sheet: { rows, lines }, subject }: Evidence) =>
  rows.some(({ role }) => role === "refunded") ||
  [REFUNDED, REFUND].some((pattern) => pattern.test(fold(subject))) ||
  lines.some(({ folded, amounts }) => amounts.length > 0 && (REFUNDED.test(folded) || REFUND.test(folded)));

export function judge(evidence: Evidence, merchant: string | null): Pick<Reading, "confidence" | "doubt"> {
  const { claim, isWeak, isDisputed } = evidence.finding;
  const { total } = evidence.sheet;
  if (claim?.kind === "cancellation") return { confidence: CONFIDENCE.labelled, doubt: null };
  if (!total) return { confidence: CONFIDENCE.noTotal, doubt: "The mail states no total." };

  const isClaimed = claim !== null && claim.kind !== "none" && !isWeak;
  const doubt =
    (isClaimed && total.standsAlone ? null : total.doubt) ??
    (isClaimed || looksPaid(evidence) || isPlainOrder(evidence)
      ? null
      : "The mail has a total, but does not say that it is a receipt.") ??
    (isDisputed
      ? "The mail has no subject, and its wording may mean something other than a purchase."
      : null) ??
    (claim?.kind !== "refund" || showsRefund(evidence) ? null : "No amount is called a refund.") ??
    (total.amount.mills > 0 ? null : "The total is zero.") ??
    (merchant ? null : "The mail does not name the merchant.");
  if (doubt) return { confidence: CONFIDENCE.doubtful, doubt };
  return { confidence: total.isConfirmed ? CONFIDENCE.confirmed : CONFIDENCE.labelled, doubt };
}
