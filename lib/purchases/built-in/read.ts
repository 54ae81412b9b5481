import type { MailDocument } from "@/lib/mail/read/open-mail";
import { completeNames } from "../complete-names";
import { describe, narrate } from "../describe";
import { type NotAPurchase, notAPurchase, type ReaderSettings, type Reading } from "../reading";
import { millsToDecimal } from "../text/amounts";
import { says, toLine, toLines } from "../text/lines";
import { fold } from "../text/phrases";
import { DELIVERY, ORDER_NOUN, ORDER_UPDATE, PARTIAL_CANCELLATION, PAY_LATER } from "../vocabulary/kinds";
import { feesOf } from "./arithmetic";
import { findPurchaseDate, findStay, sentDayOf } from "./find-date";
import { findMentionedItems, noteOnUnlistedItems } from "./find-items";
import { findKind } from "./find-kind";
import { findParties } from "./find-merchant";
import { findPlaces } from "./find-places";
import { findWallet } from "./find-wallet";
import { readMarkup } from "./markup";
import { tidyName } from "./names";
import { readSheet, type Sheet, type SheetContext } from "./read-sheet";
import { decideKind, judge } from "./verdict";

/** A sure total beats a doubtful one, which beats none. */
const strengthOf = ({ total }: Sheet) => (total ? (total.doubt ? 1 : 2) : 0);

function readSheets(mail: MailDocument, context: SheetContext): Sheet[] {
  const body = readSheet(mail.lines, context);
  const sheets = [body, ...mail.pdfs.map(({ lines }) => readSheet(lines, context))];
  // Some senders' HTML is only a picture or a link, and the text part is the receipt.
  if (body.rows.length === 0) sheets.push(readSheet(mail.alternativeLines, context));
  return sheets;
}

/** Reads a mail with no model, from its labels, layout, arithmetic, sender and markup. */
export function readBuiltIn(mail: MailDocument, settings: ReaderSettings): Reading | NotAPurchase {
  const pages = [mail.lines, ...mail.pdfs.map(({ lines }) => lines)];
  const allLines = toLines(pages.flat());
  const finding = findKind(mail.subject, mail.markup.title, allLines);
  const marked = readMarkup(mail.markup.linkedData);
  const context = {
    subject: mail.subject,
    senderAddress: mail.from.address,
    userCurrency: settings.currency,
    isRefund: finding.claim?.kind === "refund" && !finding.isWeak,
    marked,
  };
  const sheets = readSheets(mail, context);
  const sheet = sheets.reduce((best, other) => (strengthOf(other) > strengthOf(best) ? other : best));

  const evidence = { finding, sheet, subject: mail.subject };
  const decided = decideKind(evidence);
  if (decided.kind === "none") return decided;
  const { total, currency } = sheet;
  const orderId = sheets.map((each) => each.orderId).find(Boolean) ?? null;
  // A table for two has a confirmation number, but no price will ever follow.
  const isOrder = orderId !== null && (decided.kind !== "purchase" || says(ORDER_NOUN, allLines));
  if (!total && !isOrder) return notAPurchase("It names neither a total nor an order.");

  const lines = sheets.flatMap((each) => each.lines);
  const parties = findParties(mail, allLines);
  if (parties.isRepayment && sheet.items.length === 0)
    return notAPurchase("A payment to a card, a bank or a lender, not a purchase.");
  const merchant = parties.merchant ?? tidyName(marked?.merchant ?? "");
  const dates = { lines, sentDay: sentDayOf(mail, settings.timeZone), isMonthFirst: currency === "USD" };
  const isRefund = decided.kind === "refund";
  const stay = findStay(dates);
  const agreeing = sheets.filter((each) => each.total?.amount.mills === total?.amount.mills);
  const listed = agreeing.find(({ items }) => items.length > 0)?.items;
  const cancelsPart =
    decided.kind === "cancellation" && says(PARTIAL_CANCELLATION, [toLine(mail.subject), ...lines]);
  const fees = feesOf(sheet.rows);
  const facts = {
    kind: decided.kind,
    merchant,
    total: total && millsToDecimal(total.amount.mills, currency),
    paidFromCredit: total?.creditMills ? millsToDecimal(total.creditMills, currency) : null,
    ...(fees > 0 && { fees: millsToDecimal(fees, currency) }),
    currency,
    // The dates in a refund or a cancellation are mostly the order's.
    date: (decided.kind === "purchase" ? null : dates.sentDay) ?? findPurchaseDate(dates),
    orderId,
    items: completeNames(listed ?? (cancelsPart ? findMentionedItems(lines) : []), mail.alternativeLines),
    processor: parties.processor,
    isShipped: !isRefund && says(DELIVERY, lines),
    isUpdate: ORDER_UPDATE.test(fold(mail.subject)),
    isUnpaid: total?.isUnpaid ?? false,
    isForwarded: mail.isForwarded,
    payLater: !isRefund && stay.stayFrom !== null && says(PAY_LATER, lines),
    ...stay,
    ...judge(evidence, merchant),
  };
  const details = [
    ...findPlaces(lines),
    ...noteOnUnlistedItems(sheet),
    ...(parties.processor ? [] : findWallet(lines)),
  ];
  return { ...facts, description: describe(facts), emailContext: narrate(facts, details) };
}
