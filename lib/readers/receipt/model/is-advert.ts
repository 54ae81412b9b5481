import type { MailMessage } from "@/lib/readers/document/message";
import type { OpenedDocument } from "@/lib/readers/document/open-document";
import { partsAbove } from "../built-in/arithmetic";
import { findOrderIds } from "../built-in/find-order-id";
import { findRows, isSum } from "../built-in/rows";
import { type Line, says, toLine, toLines } from "../text/lines";
import { BEFORE_OFFERED_PRICE } from "../vocabulary/items";
import { ABANDONED_CART, CANCELLATION, PROMOTION, PURCHASE, RECEIPT, REFUND } from "../vocabulary/kinds";
import { PAID_SENTENCE } from "../vocabulary/labels";

const OPENING_LINES = 8;
const MAX_ROWS = 60;
/** A card's last digits, or a number after a hash sign that is not a member's. */
const REFERENCE =
  /[*•x]{2} ?\d{4}\b|\bending (?:in|with) \d|(?<!(?:member|account|rewards)\w{0,4} ?)# ?[a-z\d-]{0,20}\d{3}/;
const UNSUBSCRIBE = /unsubscribe|opt out|abbestellen|abmelden|desinscri|desabonn/;

/** In English the marks of a receipt are well enough known for their absence to tell. */
const ENGLISH = /\b(?:your?|our|the)\b/;

const offersPrice = ({ folded, amounts }: Line) =>
  amounts.some(({ start }) => BEFORE_OFFERED_PRICE.test(` ${folded.slice(0, start)}`));

/** Any one of these is worth a call, in whatever language the rest is. */
function hasMarkOfReceipt(lines: Line[]): boolean {
  const rows = findRows(lines);
  const opening = lines.slice(0, OPENING_LINES);
  return (
    [PURCHASE, RECEIPT, REFUND, CANCELLATION].some((words) => says(words, opening)) ||
    lines.some(
      ({ folded, amounts }) => amounts.length > 0 && PAID_SENTENCE.test(folded) && !PROMOTION.test(folded),
    ) ||
    says(REFERENCE, opening) ||
    findOrderIds(lines).length > 0 ||
    rows.some((row) => isSum(row) || ["subtotal", "tax", "paymentMethod"].includes(row.role)) ||
    rows.slice(-MAX_ROWS).some((row) => (partsAbove(row, rows)?.length ?? 0) > 1)
  );
}

/** It sells, and has nothing of a receipt. Asking a model would only cost money. */
export function isAdvert({ headers }: MailMessage, mail: OpenedDocument): boolean {
  if (mail.pdfs.length > 0 || mail.problems.length > 0 || mail.isCut) return false;
  const lines = [toLine(mail.subject), ...toLines(mail.lines)];
  const isBulk = headers.some(({ name }) => name === "list-unsubscribe") || says(UNSUBSCRIBE, lines);
  const opening = lines.slice(0, OPENING_LINES);
  const isSelling = [PROMOTION, ABANDONED_CART].some((words) => says(words, isBulk ? lines : opening));
  const priced = lines.filter(({ amounts }) => amounts.length > 0);
  const onlyOffers = priced.length > 0 && priced.every(offersPrice);
  const isMailshot = isBulk && (priced.some(offersPrice) || says(ENGLISH, lines));
  return (isSelling || onlyOffers || isMailshot) && !hasMarkOfReceipt(lines);
}
