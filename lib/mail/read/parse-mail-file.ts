import { AppError } from "@/lib/errors";
import type { MailMessage } from "@/lib/mail/message";
import { decodeFile, repairText } from "./decode-text";
import { assertMailSize, hasMailHeaders, parseMessage } from "./parse-message";

/** One stray NUL is damage that can be repaired. */
const BINARY = /\0[^\0]{0,64}\0/;
const MARKUP = /<(?:!doctype html|html|body|table|div|p|br|span)[\s/>]/i;

/** Reads a saved mail: a whole message, or only its HTML or text body. */
export async function parseMailFile(bytes: Uint8Array): Promise<MailMessage> {
  assertMailSize(bytes);
  if (hasMailHeaders(bytes)) return parseMessage(bytes);
  const decoded = decodeFile(bytes);
  if (decoded.startsWith("%PDF"))
    throw new AppError("unreadable", "This is a PDF. Give the mail that it came with, as .eml.");
  if (BINARY.test(decoded)) throw new AppError("unreadable", "This is not an email: it holds binary data.");
  const body = repairText(decoded);
  const isHtml = MARKUP.test(body);
  return {
    messageId: null,
    from: { name: "", address: "" },
    to: [],
    subject: "",
    sent: null,
    text: isHtml ? null : body,
    html: isHtml ? body : null,
    attachments: [],
    headers: [],
    failedDmarc: false,
  };
}
