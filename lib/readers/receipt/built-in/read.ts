import { millsToDecimal } from "@/lib/base/money";
import { fold } from "@/lib/base/text";
import { withItemsCut } from "@/lib/catalog/item";
import type { OpenedDocument } from "@/lib/readers/document/open-document";
import { completeNames } from "../complete-names";
import { describe, narrate } from "../describe";
import { type NotAPurchase, notAPurchase, type ReaderSettings, type Reading } from "../reading";
import { says, toLine, toLines } from "../text/lines";
import { DELIVERY, OF_AN_ORDER, ORDER_NOUN, ORDER_UPDATE, PAY_LATER } from "../vocabulary/kinds";
import { ESTIMATED } from "../vocabulary/labels";
import { feesOf } from "./arithmetic";
import { findBillingNames } from "./billing-names";
import { CANCELLATION } from "./claims";
import {
  ageOfOrder,
  type DateSources,
  findDeliveryDate,
  findPurchaseDate,
  findStay,
  sentDayOf,
} from "./find-date";
import { findMentionedItems, hasUnlistedItems } from "./find-items";
import { findKind } from "./find-kind";
import { findParties } from "./find-merchant";
import { findPlaces } from "./find-places";
import { findCard, findWallet } from "./find-wallet";
import { isFinalBill, isOnlyASummary, restatesOrder } from "./follow-ups";
import { readMarkup } from "./markup";
import { tidyName } from "./names";
import { readRemoval, scopeOfCancellation } from "./read-cancellation";
import { readSheet, type Sheet, type SheetContext } from "./read-sheet";
import { isSum } from "./rows";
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

function amountsOf({ total, currency, rows, lines }: Sheet, subject: string) {
  const isEstimate = rows.some(
    (row) => isSum(row) && row.amount.mills === total?.amount.mills && ESTIMATED.test(row.label),
  );
  const fees = feesOf(rows);
  return {
    total: total && millsToDecimal(total.amount.mills, currency),
    paidFromCredit: total?.creditMills ? millsToDecimal(total.creditMills, currency) : null,
    ...(fees > 0 && { fees: millsToDecimal(fees, currency) }),
    currency,
    ...(isEstimate && { isEstimate }),
    isUnpaid: total?.isUnpaid === true || isOnlyASummary(subject, lines),
  };
}

function datesOf(kind: Reading["kind"], sources: DateSources, subject: string) {
  const stay = findStay(sources);
  return {
    // The dates in a refund or a cancellation are mostly the order's.
    date: (kind === "purchase" ? null : sources.sentDay) ?? findPurchaseDate(sources, subject),
    deliveryDate: kind === "purchase" ? findDeliveryDate(sources) : null,
    payLater: kind !== "refund" && stay.stayFrom !== null && says(PAY_LATER, sources.lines),
    ...stay,
  };
}

/** The first sheet that has the chosen total and lists any items. */
const listingOf = (sheets: Sheet[], { total }: Sheet) =>
  sheets.find((each) => each.total?.amount.mills === total?.amount.mills && each.items.length > 0);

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
    imageLabels: mail.markup.imageLabels,
  });
  const sheet = sheets.reduce((best, other) => (strengthOf(other) > strengthOf(best) ? other : best));

  const lines = sheets.flatMap((each) => each.lines);
  const sentDay = sentDayOf(mail, settings.timeZone);
  const dateSources = { lines, sentDay, isMonthFirst: sheet.currency === "USD" };
  const evidence = { finding, sheet, subject: mail.subject, orderAge: ageOfOrder(dateSources) };
  const stated = decideKind(evidence);
  const removal = readRemoval(evidence, stated);
  const decided = removal ? CANCELLATION : stated;
  if (decided.kind === "none") return decided;
  const { kind } = decided;
  const orderId = sheets.map((each) => each.orderId).find(Boolean) ?? null;
  // A table for two has a confirmation number, but no price will ever follow.
  const isCalledOrder = [ORDER_NOUN, OF_AN_ORDER].some((noun) =>
    says(noun, [toLine(mail.subject), ...allLines]),
  );
  const isOrder =
    orderId === null
      ? kind === "cancellation" && isCalledOrder
      : kind !== "purchase" || says(ORDER_NOUN, allLines);
  if (!sheet.total && !isOrder) return notAPurchase("It names neither a total nor an order.");
  const { processor, isRepayment, ...parties } = findParties(mail, allLines);
  if (isRepayment && sheet.items.length === 0)
    return notAPurchase("A payment to a card, a bank or a lender, not a purchase.");

  const merchant = parties.merchant ?? tidyName(marked?.merchant ?? "");
  const listing = listingOf(sheets, sheet);
  const [places, wallet] = [findPlaces(lines), processor ? null : findWallet(lines)];
  const scope = kind === "cancellation" ? scopeOfCancellation(mail.subject, lines, orderId) : null;
  const facts = {
    kind,
    merchant,
    processor,
    paidWith: wallet ?? findCard(lines),
    otherNames: [
      ...places.map(({ name }) => name),
      ...(processor ? [] : findBillingNames(lines, mail.from.address, merchant)),
    ],
    orderId,
    items: completeNames(listing?.items ?? (scope?.isPartial ? findMentionedItems(lines) : []), mail),
    ...scope,
    isShipped: kind !== "refund" && says(DELIVERY, lines),
    isUpdate: ORDER_UPDATE.test(fold(mail.subject)) || restatesOrder(sheet) || isFinalBill(evidence),
    isForwarded: mail.isForwarded,
    ...amountsOf(sheet, mail.subject),
    ...datesOf(kind, dateSources, mail.subject),
    ...judge(evidence, merchant, kind),
    ...removal,
  };
  const details = [
    ...places.map(({ label, name }) => `${label}: ${name}`),
    ...(wallet ? [`Paid with ${wallet}`] : []),
  ];
  const reading: Reading = { ...facts, description: describe(facts), emailContext: narrate(facts, details) };
  return listing && hasUnlistedItems(listing) ? withItemsCut(reading) : reading;
}
