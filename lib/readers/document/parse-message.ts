import iconv from "iconv-lite";
import PostalMime, { type Address, type Email } from "postal-mime";
import { inMegabytes, MEGABYTE } from "@/lib/base/bytes";
import { decodeText } from "@/lib/base/decode";
import { AppError } from "@/lib/base/errors";
import { isPdf } from "./attachment-kinds";
import { withoutEmlxFrame } from "./emlx";
import type { MailAddress, MailContent, MailMessage } from "./message";
import { openContainers } from "./open-containers";
import { failedDmarc, sentOf } from "./read-headers";
import { decodeJis, decodeUnnamed } from "./unnamed-charset";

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
const NAMES_CHARSET = /^content-type:.{0,300}?(?:\r?\n[ \t].{0,300}?)?charset\s?=/im;
const BLANK_LINE = /\r?\n\r?\n|\r\r/;

const headOf = (bytes: Uint8Array) => Buffer.from(bytes.subarray(0, HEAD_BYTES)).toString("latin1");

/** Undoes what saving a message from an editor or from Apple Mail does to it. */
function asSent(raw: Uint8Array): Uint8Array {
  // The parser reads bytes, and UTF-16 gives each letter of a header a zero one.
  const bytes = withoutEmlxFrame(raw.subarray(0, 4).includes(0) ? Buffer.from(decodeText(raw) ?? "") : raw);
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

function contentOf(mail: Email, decode = (text: string) => text): MailContent {
  return {
    text: storable(decode(mail.text ?? "")) || null,
    html: storable(decode(mail.html ?? "")) || null,
    attachments: mail.attachments.map(({ filename, mimeType, content }) => ({
      name: storable(filename ?? ""),
      mimeType,
      content: typeof content === "string" ? Buffer.from(content) : new Uint8Array(content),
    })),
  };
}

const decoderFor = (raw: Uint8Array) => (text: string) =>
  decodeJis(NAMES_CHARSET.test(headOf(raw)) ? text : decodeUnnamed(text));

const parseEntity = async (raw: Uint8Array) => contentOf(await parseMime(raw), decoderFor(raw));

/** As `parseMessage`, for a message that may be cut short: it does not mind that nothing in it can be opened. */
export async function parseOpening(raw: Uint8Array): Promise<MailMessage> {
  assertMailSize(raw);
  const message = asSent(raw);
  if (!startsWithHeaders(message))
    throw new AppError(
      "unreadable",
      "This is not an email: it has no mail headers. Save the message as .eml.",
    );
  const mail = await parseMime(message);
  const headers = mail.headers.map(({ key, value }) => ({ name: key, value: storable(value) }));
  const decode = decoderFor(message);
  const content = contentOf(mail, decode);
  const from = (mail.from && mailboxesOf(mail.from)[0]) ?? { name: "", address: "" };
  return {
    messageId: storable(mail.messageId) || null,
    from: { ...from, name: decodeJis(from.name) },
    to: (mail.to ?? []).flatMap(mailboxesOf),
    subject: storable(decode(mail.subject ?? "")).trim(),
    sent: sentOf(headers.find(({ name }) => name === "date")?.value),
    ...((await openContainers(content, parseEntity)) ?? content),
    headers,
    failedDmarc: failedDmarc(headers),
    asReceived: { ...contentOf(mail), subject: storable(mail.subject) },
  };
}

/** Parses the headers alone, which is all that most mail needs before it is acknowledged. */
export function parseHeaders(raw: Uint8Array): Promise<MailMessage> {
  const bytes = Buffer.from(raw.buffer, raw.byteOffset, raw.byteLength);
  const ends = ["\r\n\r\n", "\n\n"].map((blank) => bytes.indexOf(blank, 8)).filter((index) => index > 0);
  return parseOpening(bytes.subarray(0, Math.min(bytes.length, ...ends)));
}

/** Decodes one RFC 5322 message. Attached messages stay attachments, of type message/rfc822. */
export async function parseMessage(raw: Uint8Array): Promise<MailMessage> {
  const message = await parseOpening(raw);
  const { problems = [], text, html, attachments } = message;
  if (problems.length > 0 && !text?.trim() && !html && !attachments.some(isPdf))
    throw new AppError("unreadable", problems.join(" "));
  return message;
}
