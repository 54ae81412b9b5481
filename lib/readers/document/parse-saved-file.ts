import { decodeText } from "@/lib/base/decode";
import { AppError } from "@/lib/base/errors";
import type { MailMessage } from "./message";
import { assertMailSize, hasMailHeaders, parseMessage } from "./parse-message";

const MARKUP = /<(?:!doctype html|html|body|table|div|p|br|span)[\s/>]/i;

/** For what is read as a mail, and is none. */
export const bareMessage = (): MailMessage => ({
  messageId: null,
  from: { name: "", address: "" },
  to: [],
  subject: "",
  sent: null,
  text: null,
  html: null,
  attachments: [],
  headers: [],
  failedDmarc: false,
});

/** Reads a saved mail: a whole message, or only its HTML or text body. */
export async function parseSavedFile(bytes: Uint8Array): Promise<MailMessage> {
  assertMailSize(bytes);
  if (hasMailHeaders(bytes)) return parseMessage(bytes);
  const body = decodeText(bytes)?.replaceAll("\0", "");
  if (body === undefined) throw new AppError("unreadable", "This is not an email: it holds binary data.");
  const isHtml = MARKUP.test(body);
  return { ...bareMessage(), text: isHtml ? null : body, html: isHtml ? body : null };
}
