import type { MailDocument } from "@/lib/mail/read/open-mail";
import { completeNames } from "../complete-names";
import { describe, narrate } from "../describe";
import { type NotAPurchase, notAPurchase, type ReaderSettings, type Reading } from "../reading";
import { millsToDecimal } from "../text/amounts";
import { type Line, toLines } from "../text/lines";
import { fold } from "../text/phrases";
import {
  ABANDONED_CART,
  DELIVERY,
  ORDER_NOUN,
  ORDER_UPDATE,
  PAY_LATER,
  PROMOTION,
} from "../vocabulary/kinds";
import { PAYMENT_METHOD } from "../vocabulary/labels";
import { findPurchaseDate, findStay, sentDayOf } from "./find-date";
import { type Claim, findKind, type KindFinding } from "./find-kind";
import { findParties } from "./find-merchant";
import { findPlaces } from "./find-places";
import { readMarkup } from "./markup";
import { tidyName } from "./names";
import { readSheet, type Sheet } from "./read-sheet";

const CONFIDENCE = { confirmed: 0.95, labelled: 0.85, doubtful: 0.6, noTotal: 0.3 };

/** A sure total beats a doubtful one, which beats none. */
const strengthOf = ({ total }: Sheet) => (total ? (total.doubt ? 1 : 2) : 0);

/** The marks of a receipt, for a mail that doesn't say it is one. */
function countMarks({ orderId, rows, lines, total }: Sheet, subject: string): number {
  const marks = [
    orderId,
    ORDER_NOUN.test(fold(subject)),
    rows.some(({ role }) => role === "paid") || says(PAYMENT_METHOD, lines),
    rows.some(({ role }) => role === "tax") && total?.isConfirmed,
  ];
  return marks.filter(Boolean).length;
}

function decideKind({ claim, isWeak }: KindFinding, sheet: Sheet, marks: number): Claim {
  if (claim && !isWeak) return claim;
  const isSelling = claim !== null || says(PROMOTION, sheet.lines) || says(ABANDONED_CART, sheet.lines);
  const isReceipt = sheet.total?.doubt === null ? marks >= (isSelling ? 2 : 1) : sheet.total && marks >= 3;
  if (isReceipt) return { kind: "purchase" };
  return claim ?? notAPurchase("Nothing in it says that something was bought.");
}

function judge(
  sheet: Sheet,
  isClaimed: boolean,
  merchant: string | null,
): Pick<Reading, "confidence" | "doubt"> {
  const { total } = sheet;
  if (!total) return { confidence: CONFIDENCE.noTotal, doubt: "The mail states no total." };
  const doubt =
    total.doubt ??
    (isClaimed ? null : "The mail has a total, but does not say that it is a receipt.") ??
    (merchant ? null : "The mail does not name the merchant.");
  if (doubt) return { confidence: CONFIDENCE.doubtful, doubt };
  return { confidence: total.isConfirmed ? CONFIDENCE.confirmed : CONFIDENCE.labelled, doubt };
}

const says = (pattern: RegExp, lines: Line[]) => lines.some(({ folded }) => pattern.test(folded));

/** Reads a mail with no model, from its labels, layout, arithmetic, sender and markup. */
export function readBuiltIn(mail: MailDocument, settings: ReaderSettings): Reading | NotAPurchase {
  const pages = [mail.lines, ...mail.pdfs.map(({ lines }) => lines)];
  const allLines = toLines(pages.flat());
  const finding = findKind(mail.subject, allLines);
  const marked = readMarkup(mail.markup.linkedData);
  const context = {
    subject: mail.subject,
    senderAddress: mail.from.address,
    userCurrency: settings.currency,
    isRefund: finding.claim?.kind === "refund",
    marked,
  };
  const body = readSheet(mail.lines, context);
  const sheets = [body, ...mail.pdfs.map(({ lines }) => readSheet(lines, context))];
  // Some senders' HTML is only a picture or a link, and the text part is the receipt.
  if (body.rows.length === 0) sheets.push(readSheet(mail.alternativeLines, context));
  const sheet = sheets.reduce((best, other) => (strengthOf(other) > strengthOf(best) ? other : best));

  const marks = countMarks(sheet, mail.subject);
  const decided = decideKind(finding, sheet, marks);
  if (decided.kind === "none") return decided;
  const { total, currency } = sheet;
  const orderId = sheets.map((each) => each.orderId).find(Boolean) ?? null;
  // A table for two has a confirmation number, but no price will ever follow.
  const isOrder = orderId !== null && (decided.kind !== "purchase" || says(ORDER_NOUN, body.lines));
  if (!total && !isOrder) return notAPurchase("It names neither a total nor an order.");

  const lines = sheets.flatMap((each) => each.lines);
  const parties = findParties(mail, allLines);
  if (parties.isPaymentToBank) return notAPurchase("A payment to a card or a bank, not a purchase.");
  const merchant = parties.merchant ?? tidyName(marked?.merchant ?? "");
  const dates = { lines, sentDay: sentDayOf(mail, settings.timeZone), isMonthFirst: currency === "USD" };
  const isClaimed = (finding.claim !== null && !finding.isWeak) || marks > (total?.isConfirmed ? 0 : 1);
  const isRefund = decided.kind === "refund";
  const stay = findStay(dates);
  const agreeing = sheets.filter((each) => each.total?.amount.mills === total?.amount.mills);
  const facts = {
    kind: decided.kind,
    merchant,
    total: total && millsToDecimal(total.amount.mills, currency),
    paidFromCredit: total?.creditMills ? millsToDecimal(total.creditMills, currency) : null,
    currency,
    // The dates in a refund or a cancellation are mostly the order's.
    date: (decided.kind === "purchase" ? null : dates.sentDay) ?? findPurchaseDate(dates),
    orderId,
    items: completeNames(agreeing.find(({ items }) => items.length > 0)?.items ?? [], mail.alternativeLines),
    processor: parties.processor,
    isShipped: !isRefund && says(DELIVERY, lines),
    isUpdate: ORDER_UPDATE.test(fold(mail.subject)),
    isUnpaid: total?.isUnpaid ?? false,
    isForwarded: mail.isForwarded,
    payLater: !isRefund && stay.stayFrom !== null && says(PAY_LATER, lines),
    ...stay,
    ...(decided.kind === "cancellation"
      ? { confidence: CONFIDENCE.labelled, doubt: null }
      : judge(sheet, isClaimed, merchant)),
  };
  return { ...facts, description: describe(facts), emailContext: narrate(facts, findPlaces(lines)) };
}
