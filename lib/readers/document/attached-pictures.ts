import { findAmounts } from "@/lib/base/amounts";
import { fold } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import { isPicture } from "./attachment-kinds";
import type { MailAttachment, MailMessage } from "./message";
import { visibleText } from "./visible-text";

/** Anything smaller is a logo or a signature. */
export const MIN_PICTURE_BYTES = 15_000;
/** A few words and a signature. The pictures in a longer mail are its decoration. */
const MAX_NOTE_LENGTH = 400;
const PAPER_WORD = phrases(
  "receipts?, invoices?, bill, expenses?, *beleg, *bon, quittung, rechnung, reçu, facture, ticket de caisse, recibo, factura, scontrino, kvitto, paragon",
);

export const callsItAReceipt = ({ subject, attachments, ...body }: MailMessage): boolean =>
  PAPER_WORD.test(fold([subject, ...attachments.map(({ name }) => name), visibleText(body)].join("\n")));

/** Whether the mail was written to carry its files, and is no receipt itself. */
export function isOnlyANote(message: MailMessage): boolean {
  if (message.headers.some(({ name }) => name === "list-unsubscribe")) return false;
  const text = visibleText(message);
  if (text.split("\n").flatMap(findAmounts).length > 0) return false;
  return text.length <= MAX_NOTE_LENGTH || (!message.html?.includes("cid:") && callsItAReceipt(message));
}

export function picturesToRead(message: MailMessage): MailAttachment[] {
  const pictures = message.attachments.filter(
    (file) => isPicture(file) && file.content.length >= MIN_PICTURE_BYTES,
  );
  return pictures.length > 0 && isOnlyANote(message) ? pictures : [];
}
