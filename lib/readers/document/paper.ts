// A receipt that came as a file by itself is read as a mail that holds nothing else.
import { isAppError } from "@/lib/base/errors";
import { cleanPicture, scansOf } from "@/lib/readers/picture";
import { pdfsToRead, readAttachedPdf } from "./attached-pdfs";
import { isOnlyANote, picturesToRead } from "./attached-pictures";
import { innermostMessage } from "./innermost-message";
import { mayBeReceipt } from "./may-be-receipt";
import type { MailMessage } from "./message";
import { bareMessage } from "./parse-saved-file";
import { NO_TEXT, readPdf } from "./read-pdf";

export const PAPER_TYPES = { picture: "image/jpeg", pdf: "application/pdf" };
export type PaperKind = keyof typeof PAPER_TYPES;

export const paperMessage = (kind: PaperKind, content: Uint8Array): MailMessage => ({
  ...bareMessage(),
  attachments: [{ name: "", mimeType: PAPER_TYPES[kind], content }],
  paper: kind,
});

async function scansAttachedTo(message: MailMessage): Promise<Uint8Array[]> {
  const [pdf, another] = pdfsToRead(message);
  if (!pdf || another || !isOnlyANote(message) || !mayBeReceipt(message)) return [];
  // Reading the mail says why a PDF cannot be opened.
  const { lines, problem = "" } = await readAttachedPdf(pdf);
  if (!lines && !problem.includes(NO_TEXT)) return [];
  return scansOf(pdf.content).catch((error: unknown) =>
    isAppError(error) && error.code === "unreadable" ? [] : Promise.reject(error),
  );
}

/** A JPEG of each page of the paper that a document is, or was sent to carry. None if its text is what to read. */
export async function receiptPictures(outer: MailMessage): Promise<Uint8Array[]> {
  const [file] = outer.attachments;
  if (outer.paper && file) return outer.paper === "pdf" ? scansOf(file.content) : [file.content];
  const message = await innermostMessage(outer);
  const [picture] = pdfsToRead(message).length > 0 ? [] : picturesToRead(message);
  return picture ? [await cleanPicture(picture.content)] : scansAttachedTo(message);
}

/** The text of a PDF, and none where it has none that can be read. */
export const textOfPdf = (bytes: Uint8Array): Promise<string[]> =>
  readPdf(bytes).then(
    ({ lines }) => lines,
    (error: unknown) => (isAppError(error) ? [] : Promise.reject(error)),
  );
