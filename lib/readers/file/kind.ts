import { fileTypeFromBuffer } from "file-type";
import { decodeText } from "@/lib/base/decode";
import { AppError } from "@/lib/base/errors";
import { isPictureType } from "@/lib/readers/document/attachment-kinds";
import { isCompoundFile } from "@/lib/readers/document/outlook/compound-file";
import { isTnef } from "@/lib/readers/document/outlook/read-tnef";
import { hasMailHeaders } from "@/lib/readers/document/parse-message";
import { startsLikeMbox } from "@/lib/readers/document/split-mbox";
import { isNamedAsAmazons, isOrderTable } from "@/lib/readers/orders/headings";
import { isStatement } from "@/lib/readers/statement/read-statement";
import { isTar } from "./read-tar";

/** How much of a file tells what it is. */
export const HEAD_BYTES = 64 * 1024;

/** A bank's preamble can hold "From:" and "Date:" lines too, but none of these. */
const SURE_MAIL_HEADER =
  /^(?:from:[^\r\n]{0,300}@|(?:message-id|received|mime-version|return-path|delivered-to):)/im;
const MAIL_NAME = /\.(?:emlx?|msg)$/i;
const BODY_NAME = /\.(?:html?|txt)$/i;
const MBOX_NAME = /\.mbo?x$/i;
const WORKBOOK_NAME = /\.(?:xls[xmb]?|ods)$/i;
const ZIP_SIGNATURES = ["PK\x03\x04", "PK\x05\x06"];
/** A workbook is a zip too, whose first entry is one of these. */
const WORKBOOK_PART =
  /^.{30}(?:\[Content_Types\]\.xml|(?:_rels|docProps|xl|customXml|META-INF|Configurations2|Thumbnails)\/|mimetype|(?:content|meta|styles)\.xml)/s;
/** Some servers send a blank line or a byte order mark first. */
const PDF = /^(?:\xef\xbb\xbf)?\s*%PDF-/;

const PICTURE =
  "This is a picture or a video of a kind that Keepsake does not read. It reads JPEG, PNG, WebP and HEIC.";
const OTHER_ARCHIVE =
  "Keepsake opens zip and .tgz archives, but not this kind. Unpack it, and import the files inside.";
const OTHER_ARCHIVE_TYPE = /^application\/(?:x-(?:7z-compressed|rar-compressed|bzip2|xz)|zstd)$/;

export type ArchiveKind = "zip" | "gzip" | "tar";

/** A "page" is a receipt saved as HTML or text. An "office" file is an Outlook message or an .xls. */
export type FileKind =
  ArchiveKind | "mbox" | "mail" | "page" | "office" | "orders" | "statement" | "workbook" | "pdf" | "picture";

export const isNamedMbox = (name: string) => MBOX_NAME.test(name);

function binaryKindOf(head: Buffer, name: string): FileKind | null {
  const start = head.toString("latin1", 0, 1024);
  if (ZIP_SIGNATURES.includes(start.slice(0, 4)))
    return WORKBOOK_PART.test(start) || WORKBOOK_NAME.test(name) ? "workbook" : "zip";
  if (start.startsWith("\x1f\x8b")) return "gzip";
  if (isTar(head)) return "tar";
  if (isCompoundFile(head) || isTnef(head)) return "office";
  return PDF.test(start) ? "pdf" : null;
}

/** Refuses the binary files that nothing here reads. */
function assertNotRefused(head: Buffer, mime: string): void {
  // A text that starts "BM" or "GIF" is no picture.
  if (!head.includes(0)) return;
  if (/^(?:image|video)\//.test(mime)) throw new AppError("unreadable", PICTURE);
  if (OTHER_ARCHIVE_TYPE.test(mime)) throw new AppError("unreadable", OTHER_ARCHIVE);
}

/** Goes by content, and by name only where content says nothing. */
export async function kindOfFile(head: Buffer, name: string): Promise<FileKind> {
  if (head.length === 0) throw new AppError("unreadable", "This file is empty.");
  const binaryKind = binaryKindOf(head, name);
  if (binaryKind) return binaryKind;
  if (startsLikeMbox(head)) return "mbox";
  if (hasMailHeaders(head) && (MAIL_NAME.test(name) || SURE_MAIL_HEADER.test(decodeText(head) ?? "")))
    return "mail";
  const { mime = "" } = (await fileTypeFromBuffer(head).catch(() => undefined)) ?? {};
  if (isPictureType(mime)) return "picture";
  assertNotRefused(head, mime);
  if (isNamedAsAmazons(name) || isOrderTable(head)) return "orders";
  if (![MAIL_NAME, MBOX_NAME, BODY_NAME].some((ending) => ending.test(name)) || isStatement(head, ""))
    return "statement";
  if (isNamedMbox(name))
    throw new AppError("unreadable", 'This is not an mbox: it does not start with a "From " line.');
  return BODY_NAME.test(name) && !hasMailHeaders(head) ? "page" : "mail";
}
