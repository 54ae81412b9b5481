import { fileTypeFromBuffer } from "file-type";
import { decodeText } from "@/lib/base/decode";
import { AppError } from "@/lib/base/errors";
import { hasMailHeaders } from "@/lib/readers/document/parse-message";
import { startsLikeMbox } from "@/lib/readers/document/split-mbox";
import { isStatement } from "@/lib/readers/statement/read-statement";

/** How much of a file tells what it is. */
export const HEAD_BYTES = 64 * 1024;

/** A bank's preamble can hold "From:" and "Date:" lines too, but none of these. */
const SURE_MAIL_HEADER =
  /^(?:from:[^\r\n]{0,300}@|(?:message-id|received|mime-version|return-path|delivered-to):)/im;
const MAIL_NAME = /\.(?:eml|msg)$/i;
const BODY_NAME = /\.(?:html?|txt)$/i;
const MBOX_NAME = /\.mbo?x$/i;
const ZIPPED_MAIL = /^PK[\s\S]{28}[^\0]{0,300}?(?:Takeout\/|\.mbox|\.eml)/;

const ARCHIVE = "This is a compressed archive. Unpack it, and import the files inside.";
const PICTURE = "This is a picture or a video. Keepsake reads mail and bank exports.";

/** By media type, or by its first half. */
const REFUSALS: Record<string, string> = {
  "application/gzip": ARCHIVE,
  "application/pdf":
    "This is a PDF. For a receipt, give the mail that it came with, as .eml. For a statement, download CSV, OFX or xlsx from your bank.",
  "application/x-cfb":
    "This is an Outlook .msg, an old .xls or a password-protected workbook. Save a mail as .eml, and a workbook as .xlsx or CSV.",
  image: PICTURE,
  video: PICTURE,
};

type FileKind = "mbox" | "mail" | "page" | "statement" | "workbook";

export const isNamedMbox = (name: string) => MBOX_NAME.test(name);

/** Refuses the binary files that nothing here reads. */
async function isWorkbook(head: Buffer): Promise<boolean> {
  const { mime = "" } = (await fileTypeFromBuffer(head).catch(() => undefined)) ?? {};
  // A text that starts "BM" or "GIF" is no picture.
  const family = head.includes(0) ? mime.replace(/\/.*/, "") : "";
  const refusal = ZIPPED_MAIL.test(head.toString("latin1", 0, 1024))
    ? ARCHIVE
    : (REFUSALS[mime] ?? REFUSALS[family]);
  if (refusal) throw new AppError("unreadable", refusal);
  return /zip$|officedocument|opendocument|ms-excel/.test(mime);
}

/** Goes by content, and by name only where content says nothing. A "page" is a receipt saved as HTML or text. */
export async function kindOfFile(head: Buffer, name: string): Promise<FileKind> {
  if (head.length === 0) throw new AppError("unreadable", "This file is empty.");
  if (startsLikeMbox(head)) return "mbox";
  if (hasMailHeaders(head) && (MAIL_NAME.test(name) || SURE_MAIL_HEADER.test(decodeText(head) ?? "")))
    return "mail";
  if (await isWorkbook(head)) return "workbook";
  if (![MAIL_NAME, MBOX_NAME, BODY_NAME].some((ending) => ending.test(name)) || isStatement(head, ""))
    return "statement";
  if (isNamedMbox(name))
    throw new AppError("unreadable", 'This is not an mbox: it does not start with a "From " line.');
  return BODY_NAME.test(name) && !hasMailHeaders(head) ? "page" : "mail";
}
