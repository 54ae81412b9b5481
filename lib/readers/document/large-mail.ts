// A mailbox's messages are judged by their opening. These say when that is not enough.
import { picturesToRead } from "./attached-pictures";
import { reasonToKeep } from "./mailbox-filter";
import type { MailMessage } from "./message";

const UNSEEN_PDF = { name: "", mimeType: "application/pdf", content: new Uint8Array() };
/** The last is a PDF's first bytes in base64, for one whose type and name do not show. */
const READABLE_MARKS =
  "application/pdf .pdf .PDF message/rfc822 .eml .msg ms-tnef winmail.dat pkcs7-mime .p7m \nJVBERi0";
const BODY_MARKS = ["text/html", "text/plain"];

/** It is no receipt as far as it was read, but would be one with a PDF in the part that was not. */
export function mayHideReceipt(opening: MailMessage, { isCut }: { isCut: boolean }): boolean {
  if (!isCut && !opening.problems?.length) return false;
  return reasonToKeep({ ...opening, attachments: [UNSEEN_PDF] }) !== null;
}

/** Whether anything that is read may lie outside the opening: a PDF, a receipt's photo, a mail, a container, or some of the body. */
export function hasMoreToRead(opening: MailMessage, whole: Uint8Array, openingBytes: number): boolean {
  const bytes = Buffer.from(whole.buffer, whole.byteOffset, whole.byteLength);
  return (
    opening.attachments.length === 0 ||
    picturesToRead(opening).length > 0 ||
    READABLE_MARKS.split(" ").some((mark) => bytes.includes(mark)) ||
    BODY_MARKS.some((mark) => bytes.includes(mark, openingBytes))
  );
}
