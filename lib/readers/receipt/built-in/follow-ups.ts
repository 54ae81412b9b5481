// Mails that repeat an order's figures, and are either less than its receipt or more.
import { fold } from "@/lib/base/text";
import { type Line, says, toLine } from "../text/lines";
import * as words from "../vocabulary/follow-ups";
import {
  AMOUNT_PAID,
  HYPOTHETICAL,
  NOTICE_TO_FOLLOW,
  PROMOTION,
  RECEIPT,
  REFUND_SUBJECT,
} from "../vocabulary/kinds";
import { PAID } from "../vocabulary/labels";
import { CARD_BRAND } from "../vocabulary/tenders";
import {
  type Claim,
  claimOfSubject,
  claimsByLine,
  PURCHASE,
  REFUND,
  REMINDER,
  RETURN,
  SHIPPING,
} from "./claims";
import type { Sheet } from "./read-sheet";
import { isSum } from "./rows";
import type { Evidence } from "./verdict";

const OPENING_LINES = 3;
const MAX_HEADING_LENGTH = 60;
const LEAD_LINES = 12;

const statementsIn = (lines: Line[]) => lines.filter(({ folded }) => !HYPOTHETICAL.test(folded));

/** A reminder or a return label says so before its first price, whatever thanks it also gives. */
export function claimOfFollowUp(subject: string, headline: Line[], lines: Line[]): Claim | undefined {
  const fromSubject = claimOfSubject(subject);
  const firstPrice = headline.findIndex(({ amounts }) => amounts.length > 0);
  const lead = firstPrice < 0 ? headline : headline.slice(0, firstPrice);
  const opening = lead.slice(0, OPENING_LINES);
  const title = [toLine(subject)];
  const claims = claimsByLine(headline).flat();
  const isPending = says(words.REFUND_TO_COME, lines);
  const isRefunded = (fromSubject === REFUND || claims.includes(REFUND)) && !isPending;
  const mayBeReturn = fromSubject === undefined || (isPending && !REFUND_SUBJECT.test(fold(subject)));
  if (mayBeReturn && !isRefunded && says(words.ABOUT_A_RETURN, title)) return RETURN;
  if (fromSubject === undefined) {
    const instructions = statementsIn([...title, ...lead]).filter(
      ({ folded }) => !words.ENCLOSED.test(folded),
    );
    if (says(words.RETURN_BEGUN, instructions) && !isRefunded) return RETURN;
    if (says(words.ANTICIPATION, title)) return REMINDER;
    const isSilent = claims.every(({ kind }) => kind === "none") && !claims.includes(SHIPPING);
    const isCharged = lines.some(({ folded, amounts }) => amounts.length > 0 && CARD_BRAND.test(folded));
    const isAhead =
      (says(words.LOOKS_AHEAD, title) && !isCharged && !says(NOTICE_TO_FOLLOW, lines)) ||
      says(words.CHARGE_TO_COME, headline.slice(0, OPENING_LINES));
    if (subject && isSilent && isAhead) return REMINDER;
  }
  if (fromSubject !== undefined && fromSubject !== PURCHASE) return undefined;
  const isPaidReceipt = RECEIPT.test(fold(subject)) && says(AMOUNT_PAID, lines);
  return says(words.REMINDS, [...title, ...opening]) && !isPaidReceipt ? REMINDER : undefined;
}

/** Something was left out, swapped or weighed, so that this total replaces the confirmation's. */
export function restatesOrder({ lines, rows }: Sheet): boolean {
  const end = rows.findLast(isSum)?.index ?? lines.length;
  const withoutSmallPrint = lines.filter(
    ({ text }, index) => index <= end || text.length <= MAX_HEADING_LENGTH,
  );
  return says(words.FINAL_BILL, statementsIn(withoutSmallPrint));
}

/** Groceries are billed when they are handed over, and the notice of that is the only true receipt. */
export function isFinalBill({ finding, subject, sheet }: Evidence): boolean {
  const { lines, orderId, total, items } = sheet;
  if (orderId === null || !total || total.doubt) return false;
  const isNewTotal = ({ folded, amounts }: Line) =>
    words.NEW_TOTAL.test(folded) && amounts.at(-1)?.mills === total.amount.mills;
  if (finding.claim === null && statementsIn(lines).some(isNewTotal)) return true;
  const isAboutChanges = finding.claim === null || finding.claim === REMINDER;
  if (isAboutChanges && total.isConfirmed && items.length > 0 && restatesOrder(sheet)) return true;
  if (!finding.isHandDelivery) return false;
  const opening = [toLine(subject), ...lines.slice(0, OPENING_LINES)];
  if (says(words.PARCEL_SENT, opening)) return false;
  const isReceipt = claimsByLine(opening).flat().includes(PURCHASE) && says(RECEIPT, opening);
  const isCharged = items.length > 0 && total.isConfirmed && says(PAID, statementsIn(lines));
  return restatesOrder(sheet) || (says(words.HANDED_OVER, opening) && (isReceipt || isCharged));
}

/** A ride's summary comes before the payment, and its receipt after. */
export const isOnlyASummary = (subject: string, lines: Line[]): boolean =>
  says(words.NOT_A_RECEIPT, lines) && says(words.TRIP_SUMMARY, [toLine(subject), ...lines]);

/** A receipt lets its figures speak, or thanks. A mail that repeats them for another reason has to explain itself first. */
export function opensWithRemark({ sheet: { lines, rows } }: Evidence): boolean {
  const lead = lines.slice(0, rows[0]?.index).slice(0, LEAD_LINES);
  const remarks = lead.filter(({ folded }) => words.REMARK.test(folded) && !PROMOTION.test(folded));
  return remarks.length > 0 && !says(NOTICE_TO_FOLLOW, lines) && !says(words.ACKNOWLEDGES, lead);
}
