import MailComposer from "nodemailer/lib/mail-composer/index.js";
import type { MailAddress, MailAttachment, MailMessage } from "./message";

export interface MailParts {
  headers: MailMessage["headers"];
  text?: string;
  html?: string;
  attachments: (MailAttachment & { contentId?: string })[];
}

/** These describe the original's MIME structure, which is not the one written here. */
const STRUCTURE_HEADER = /^(?:content-|mime-version$)/i;
const HEADER_NAME = /^[!-9;-~]+$/;
const MIME_TYPE = /^(?!multipart\/)[\w.+-]+\/[\w.+-]+/i;
/** The composer makes these up, and the original's own, or their absence, identify the mail. */
const INVENTED_HEADERS = /^(?:Message-ID|Date): .*\r\n/gm;

const oneLine = (text: string) => text.replace(/\p{Cc}+/gu, " ");
const quote = (text: string) => `"${oneLine(text).replace(/["\\]/g, "\\$&")}"`;

export function formatAddress({ name, address }: MailAddress): string {
  return name ? `${quote(name)} <${address}>` : address;
}

/** Puts a message that a provider or Outlook took apart back together, so that all mail is stored in one form. */
export async function composeMessage({ headers, text, html, attachments }: MailParts): Promise<Uint8Array> {
  const files = attachments.map(({ name, mimeType, content, contentId }) => ({
    filename: name || (false as const),
    contentType: MIME_TYPE.exec(mimeType)?.[0] ?? "application/octet-stream",
    contentDisposition: "attachment" as const,
    contentTransferEncoding: "base64" as const,
    content: Buffer.from(content),
    cid: contentId,
  }));
  const encoded = (body?: string) =>
    body ? { content: Buffer.from(body), contentTransferEncoding: "base64" } : undefined;
  // A fixed boundary gives the same bytes each time, and base64 cannot hold it.
  const parts = { text: encoded(text), html: encoded(html), attachments: files, baseBoundary: "keepsake" };
  const built = await new MailComposer(parts).compile().build();
  const bodyAt = built.indexOf("\r\n\r\n") + 2;
  const original = headers
    .filter(({ name, value }) => value && HEADER_NAME.test(name) && !STRUCTURE_HEADER.test(name))
    .map(({ name, value }) => `${name}: ${oneLine(value)}\r\n`);
  const head = original.join("") + built.toString("utf8", 0, bodyAt).replace(INVENTED_HEADERS, "");
  return Buffer.concat([Buffer.from(head), built.subarray(bodyAt)]);
}
