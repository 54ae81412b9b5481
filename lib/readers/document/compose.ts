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
const BASE64_LINE = /.{76}/g;

const oneLine = (text: string) => text.replace(/\p{Cc}+/gu, " ");
const quote = (text: string) => `"${oneLine(text).replace(/["\\]/g, "\\$&")}"`;

export function formatAddress({ name, address }: MailAddress): string {
  return name ? `${quote(name)} <${address}>` : address;
}

/** Puts a message that a provider took apart back together, so that all mail is stored in one form. */
export function composeMessage({ headers, text, html, attachments }: MailParts): Uint8Array {
  const bodies = [text && textPart("plain", text), html && textPart("html", html)].filter(
    (part): part is string => Boolean(part),
  );
  const body = bodies.length > 1 ? multipart("alternative", bodies) : (bodies[0] ?? textPart("plain", ""));
  const lines = headers
    .filter(({ name, value }) => value && HEADER_NAME.test(name) && !STRUCTURE_HEADER.test(name))
    .map(({ name, value }) => `${name}: ${oneLine(value)}`);
  const content = attachments.length > 0 ? multipart("mixed", [body, ...attachments.map(filePart)]) : body;
  return Buffer.from(["MIME-Version: 1.0", ...lines, content].join("\r\n"));
}

function multipart(subtype: string, parts: string[]): string {
  // A fixed boundary is safe, because base64 has no hyphens.
  const boundary = `keepsake-${subtype}`;
  const sections = parts.map((part) => `--${boundary}\r\n${part}`).join("");
  return `Content-Type: multipart/${subtype}; boundary=${boundary}\r\n\r\n${sections}--${boundary}--\r\n`;
}

function textPart(subtype: string, text: string): string {
  return encodedPart([`Content-Type: text/${subtype}; charset=utf-8`], Buffer.from(text));
}

function filePart({ name, mimeType, content, contentId }: MailParts["attachments"][number]): string {
  const headers = [
    `Content-Type: ${MIME_TYPE.exec(mimeType)?.[0] ?? "application/octet-stream"}`,
    `Content-Disposition: attachment; filename=${quote(name)}`,
    ...(contentId ? [`Content-ID: <${oneLine(contentId).replace(/[<>]/g, "")}>`] : []),
  ];
  return encodedPart(headers, content);
}

function encodedPart(headers: string[], content: Uint8Array): string {
  const base64 = Buffer.from(content).toString("base64").replace(BASE64_LINE, "$&\r\n");
  return [...headers, "Content-Transfer-Encoding: base64", "", base64, ""].join("\r\n");
}
