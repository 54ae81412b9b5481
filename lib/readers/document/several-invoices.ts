import { sha256 } from "@/lib/platform/config/crypto";
import { pdfsToRead } from "./attached-pdfs";
import { picturesToRead } from "./attached-pictures";
import { isPdf } from "./attachment-kinds";
import { composeMessage, formatAddress } from "./compose";
import { groupInvoices } from "./group-invoices";
import { innermostMessage } from "./innermost-message";
import { mayBeReceipt } from "./may-be-receipt";
import type { MailAttachment, MailMessage } from "./message";
import { type OpenedDocument, openBody } from "./open-document";

/** With more, the mail is read as one, which says that only its first PDFs were read. */
const MAX_INVOICES = 50;
const ID_DOMAIN = "@invoice.keepsake.invalid";
const NOTE = "This invoice came in one mail with others. Download it to open the PDF.";
/** The numbers and sums in the subject may be another invoice's. */
const hasNoDigit = (word: string) => !/\d/.test(word);

async function withSeveralFiles(outer: MailMessage) {
  const message = await innermostMessage(outer);
  const [pdfs, pictures] = [pdfsToRead(message), picturesToRead(message)];
  const arePictures = pdfs.length === 0;
  const files = arePictures ? pictures : pdfs;
  const isSplitOff = message.messageId?.includes(ID_DOMAIN);
  if (files.length < 2 || files.length > MAX_INVOICES || isSplitOff) return null;
  if (!arePictures && !mayBeReceipt(message)) return null;
  return { files, arePictures, body: await openBody(outer) };
}

/** A mail that holds only these files. Its id comes from the first, so splitting again gives the same mail. */
function mailOf(outer: MailMessage, body: OpenedDocument, files: MailAttachment[]): Promise<Uint8Array> {
  const kept = outer.headers.filter(({ name }) => ["to", "date", "authentication-results"].includes(name));
  const headers = [
    { name: "From", value: formatAddress(body.from) },
    { name: "Subject", value: body.subject.split(/\s+/).filter(hasNoDigit).join(" ") },
    { name: "Message-ID", value: `<${sha256(files[0]?.content ?? "")}${ID_DOMAIN}>` },
  ];
  return composeMessage({
    headers: [...headers, ...kept],
    text: files.some(isPdf) ? NOTE : undefined,
    attachments: files,
  });
}

/** A mail for each of the separate invoices that are attached to this one, or none. */
export async function invoicesToSplit(message: MailMessage): Promise<Uint8Array[]> {
  const mail = await withSeveralFiles(message);
  if (!mail) return [];
  const groups = mail.arePictures
    ? mail.files.map((file) => [file])
    : await groupInvoices(mail.body, mail.files);
  return Promise.all(groups.map((files) => mailOf(message, mail.body, files)));
}

/** Every mail that `invoicesToSplit` can have given, found without reading a PDF. */
export async function possibleInvoices(message: MailMessage): Promise<Uint8Array[]> {
  const mail = await withSeveralFiles(message);
  return mail ? Promise.all(mail.files.map((file) => mailOf(message, mail.body, [file]))) : [];
}
