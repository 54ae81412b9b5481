import { millsToDecimal } from "@/lib/base/money";
import { fold } from "@/lib/base/text";
import type { PurchaseItem } from "@/lib/catalog/item";
import { withItemsCut } from "@/lib/catalog/item";
import type { OpenedDocument } from "@/lib/readers/document/open-document";
import { completeNames } from "../complete-names";
import { describe, narrate } from "../describe";
import { type NotAPurchase, notAPurchase, type ReaderSettings, type Reading } from "../reading";
import { says, toLine, toLines } from "../text/lines";
import { DELIVERY, ORDER_NOUN, ORDER_UPDATE, PARTIAL_CANCELLATION, PAY_LATER } from "../vocabulary/kinds";
import { feesOf } from "./arithmetic";
import { type DateSources, findDeliveryDate, findPurchaseDate, findStay, sentDayOf } from "./find-date";
import { findMentionedItems, hasUnlistedItems } from "./find-items";
import { findKind } from "./find-kind";
import { findParties } from "./find-merchant";
import { findPlaces } from "./find-places";
import { findCard, findWallet } from "./find-wallet";
import { readMarkup } from "./markup";
import { tidyName } from "./names";
import { readSheet, type Sheet, type SheetContext } from "./read-sheet";
import { decideKind, judge } from "./verdict";

/** A sure total beats a doubtful one, which beats none. */
const strengthOf = ({ total }: Sheet) => (total ? (total.doubt ? 1 : 2) : 0);

function readSheets(mail: OpenedDocument, context: SheetContext): Sheet[] {
  const body = readSheet(mail.lines, context);
  const sheets = [body, ...mail.pdfs.map(({ lines }) => readSheet(lines, context))];
  // Some senders' HTML is only a picture or a link, and the text part is the receipt.
  if (body.rows.length === 0) sheets.push(readSheet(mail.alternativeLines, context));
  return sheets;
}

function amountsOf({ total, currency, rows }: Sheet) {
  const fees = feesOf(rows);
  return {
    total: total && millsToDecimal(total.amount.mills, currency),
    paidFromCredit: total?.creditMills ? millsToDecimal(total.creditMills, currency) : null,
    ...(fees > 0 && { fees: millsToDecimal(fees, currency) }),
    currency,
    isUnpaid: total?.isUnpaid ?? false,
  };
}

function datesOf(kind: Reading["kind"], sources: DateSources) {
  const stay = findStay(sources);
  return {
    // The dates in a refund or a cancellation are mostly the order's.
    date: (kind === "purchase" ? null : sources.sentDay) ?? findPurchaseDate(sources),
    deliveryDate: kind === "purchase" ? findDeliveryDate(sources) : null,
    payLater: kind !== "refund" && stay.stayFrom !== null && says(PAY_LATER, sources.lines),
    ...stay,
  };
}

/** The first sheet that has the chosen total and lists any items. */
const listingOf = (sheets: Sheet[], { total }: Sheet) =>
  sheets.find((each) => each.total?.amount.mills === total?.amount.mills && each.items.length > 0);

function itemsOf(
  kind: Reading["kind"],
  mail: OpenedDocument,
  sheets: Sheet[],
  listing: Sheet | undefined,
): PurchaseItem[] {
  if (listing) return completeNames(listing.items, mail.alternativeLines);
  const lines = sheets.flatMap((each) => each.lines);
  const cancelsPart = kind === "cancellation" && says(PARTIAL_CANCELLATION, [toLine(mail.subject), ...lines]);
  return cancelsPart ? completeNames(findMentionedItems(lines), mail.alternativeLines) : [];
}

/** Reads a mail with no model, from its labels, layout, arithmetic, sender and markup. */
export function readBuiltIn(mail: OpenedDocument, settings: ReaderSettings): Reading | NotAPurchase {
  const allLines = toLines([...mail.lines, ...mail.pdfs.flatMap(({ lines }) => lines)]);
  const finding = findKind(mail.subject, mail.markup.title, allLines);
  const marked = readMarkup(mail.markup.linkedData);
  const sheets = readSheets(mail, {
    subject: mail.subject,
    senderAddress: mail.from.address,
    userCurrency: settings.currency,
    isRefund: finding.claim?.kind === "refund" && !finding.isWeak,
    marked,
  });
  const sheet = sheets.reduce((best, other) => (strengthOf(other) > strengthOf(best) ? other : best));

  const evidence = { finding, sheet, subject: mail.subject };
  const decided = decideKind(evidence);
  if (decided.kind === "none") return decided;
  const { kind } = decided;
  const orderId = sheets.map((each) => each.orderId).find(Boolean) ?? null;
  // A table for two has a confirmation number, but no price will ever follow.
  const isOrder = orderId !== null && (kind !== "purchase" || says(ORDER_NOUN, allLines));
  if (!sheet.total && !isOrder) return notAPurchase("It names neither a total nor an order.");
  const { processor, isRepayment, ...parties } = findParties(mail, allLines);
  if (isRepayment && sheet.items.length === 0)
    return notAPurchase("A payment to a card, a bank or a lender, not a purchase.");

  const lines = sheets.flatMap((each) => each.lines);
  const merchant = parties.merchant ?? tidyName(marked?.merchant ?? "");
  const sentDay = sentDayOf(mail, settings.timeZone);
  const listing = listingOf(sheets, sheet);
  const [places, wallet] = [findPlaces(lines), processor ? null : findWallet(lines)];
  const facts = {
    kind,
    merchant,
    processor,
    paidWith: wallet ?? findCard(lines),
    otherNames: places.map(({ name }) => name),
    orderId,
    items: itemsOf(kind, mail, sheets, listing),
    isShipped: kind !== "refund" && says(DELIVERY, lines),
    isUpdate: ORDER_UPDATE.test(fold(mail.subject)),
    isForwarded: mail.isForwarded,
    ...amountsOf(sheet),
    ...datesOf(kind, { lines, sentDay, isMonthFirst: sheet.currency === "USD" }),
    ...judge(evidence, merchant),
  };
  const details = [
    ...places.map(({ label, name }) => `${label}: ${name}`),
    ...(wallet ? [`Paid with ${wallet}`] : []),
  ];
  const reading: Reading = { ...facts, description: describe(facts), emailContext: narrate(facts, details) };
  return listing && hasUnlistedItems(listing) ? withItemsCut(reading) : reading;
}
