import iconv from "iconv-lite";
import PostalMime, { type Address, type Email } from "postal-mime";
import { inMegabytes, MEGABYTE } from "@/lib/base/bytes";
import { decodeText } from "@/lib/base/decode";
import { AppError } from "@/lib/base/errors";
import type { MailAddress, MailMessage } from "./message";

export const MAX_MESSAGE_BYTES = 50 * MEGABYTE;
const MAX_NESTING = 30;
const MAX_PARTS = 1000;
const HEAD_BYTES = 64 * 1024;

const LIMIT_MESSAGES: Record<string, string> = {
  EMAXNESTINGDEPTH: `This mail's parts are nested more than ${MAX_NESTING} deep, which no real mail is.`,
  EMAXPARTCOUNT: `This mail has more than ${MAX_PARTS} parts, which no real mail has.`,
  EMAXHEADERSIZE: "This mail's headers are larger than 2 MB, which no real mail's are.",
};

/** What editors and mailbox exports leave above the headers: a byte order mark, blank lines, a From_ line. */
const PREAMBLE = /^(?:\xef\xbb\xbf)?\s*(?:From [^\r\n]*[\r\n]+)?/;
const FIRST_HEADER = /^[\w.-]{1,100}[ \t]?:/;
const MAIL_HEADER =
  /^(?:(?:subject|message-id|received|mime-version|content-type)[ \t]?:|from ?:.{0,200}@)/im;
const BLANK_LINE = /\r?\n\r?\n|\r\r/;

const headOf = (bytes: Uint8Array) => Buffer.from(bytes.subarray(0, HEAD_BYTES)).toString("latin1");

/** Undoes what saving a message from an editor does to it. */
function asSent(raw: Uint8Array): Uint8Array {
  // The parser reads bytes, and UTF-16 gives each letter of a header a zero one.
  const bytes = raw.subarray(0, 4).includes(0) ? Buffer.from(decodeText(raw) ?? "") : raw;
  const head = headOf(bytes);
  const message = bytes.subarray(PREAMBLE.exec(head)?.[0].length);
  const endsLinesWithCr = head.includes("\r") && !head.trimEnd().includes("\n");
  return endsLinesWithCr ? message.map((byte) => (byte === 0x0d ? 0x0a : byte)) : message;
}

function startsWithHeaders(message: Uint8Array): boolean {
  const [headers = ""] = headOf(message).split(BLANK_LINE, 1);
  return FIRST_HEADER.test(headers) && MAIL_HEADER.test(headers);
}

export const hasMailHeaders = (raw: Uint8Array): boolean => startsWithHeaders(asSent(raw));

export function assertNotTooLarge(raw: Uint8Array): void {
  if (raw.length > MAX_MESSAGE_BYTES)
    throw new AppError("too_large", `This mail is larger than ${inMegabytes(MAX_MESSAGE_BYTES)}.`);
}

export function assertMailSize(raw: Uint8Array): void {
  if (raw.length === 0) throw new AppError("unreadable", "This file is empty.");
  assertNotTooLarge(raw);
}

async function parseMime(message: Uint8Array): Promise<Email> {
  try {
    return await PostalMime.parse(message, {
      forceRfc822Attachments: true,
      maxNestingDepth: MAX_NESTING,
      maxPartCount: MAX_PARTS,
    });
  } catch (cause) {
    const code = cause instanceof Error && "code" in cause ? String(cause.code) : "";
    throw new AppError("unreadable", LIMIT_MESSAGES[code] ?? "This mail's MIME structure is broken.", {
      cause,
    });
  }
}

/** Node 20 decodes windows-1252 as Latin-1, which turns € into a control character. PostgreSQL stores no NUL. */
function storable(text = ""): string {
  const asWindows = (control: string) => iconv.decode(Buffer.from(control, "latin1"), "windows-1252");
  return text.replace(/[\u0080-\u009f]/g, asWindows).replaceAll("\0", "");
}

function mailboxesOf(address: Address): MailAddress[] {
  return (address.group ?? [address]).map((mailbox) => ({
    name: storable(mailbox.name).trim(),
    address: storable(mailbox.address).toLowerCase(),
  }));
}

const NUMERIC_ZONE = /:\d\d\s{0,3}(?:GMT|UTC)?([+-])(\d\d):?(\d\d)/;
const NAMED_ZONE = /\b([ECMP])([SD])T\b/;
const STANDARD_HOURS: Record<string, number> = { E: -5, C: -6, M: -7, P: -8 };

function offsetMinutesOf(header: string): number {
  const [, sign, hours, minutes] = NUMERIC_ZONE.exec(header) ?? [];
  if (sign) return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
  const [, zone = "", season] = NAMED_ZONE.exec(header) ?? [];
  return ((STANDARD_HOURS[zone] ?? 0) + (season === "D" ? 1 : 0)) * 60;
}

function sentOf(header: string | undefined): MailMessage["sent"] {
  if (!header) return null;
  const at = new Date(header);
  const isPlausible = at.getUTCFullYear() >= 1971 && at.getUTCFullYear() < 2200;
  return isPlausible ? { at, offsetMinutes: offsetMinutesOf(header) } : null;
}

const DMARC_RESULT = /(?:^|[;\s])dmarc=(\w+)/i;

/** Only the topmost verdict is the receiving server's: a sender can write any of those below it. */
function failedDmarc(headers: MailMessage["headers"]): boolean {
  const verdict = headers
    .filter(({ name }) => name === "authentication-results")
    .map(({ value }) => DMARC_RESULT.exec(value)?.[1])
    .find(Boolean);
  return verdict?.toLowerCase() === "fail";
}

/** Decodes one RFC 5322 message. Attached messages stay attachments, of type message/rfc822. */
export async function parseMessage(raw: Uint8Array): Promise<MailMessage> {
  assertMailSize(raw);
  const message = asSent(raw);
  if (!startsWithHeaders(message))
    throw new AppError(
      "unreadable",
      "This is not an email: it has no mail headers. Save the message as .eml.",
    );
  const mail = await parseMime(message);
  const headers = mail.headers.map(({ key, value }) => ({ name: key, value: storable(value) }));
  return {
    messageId: storable(mail.messageId) || null,
    from: (mail.from && mailboxesOf(mail.from)[0]) ?? { name: "", address: "" },
    to: (mail.to ?? []).flatMap(mailboxesOf),
    subject: storable(mail.subject).trim(),
    sent: sentOf(headers.find(({ name }) => name === "date")?.value),
    text: storable(mail.text) || null,
    html: storable(mail.html) || null,
    attachments: mail.attachments.map(({ filename, mimeType, content }) => ({
      name: storable(filename ?? ""),
      mimeType,
      content: typeof content === "string" ? Buffer.from(content) : new Uint8Array(content),
    })),
    headers,
    failedDmarc: failedDmarc(headers),
  };
}
