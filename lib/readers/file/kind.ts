import { AppError } from "@/lib/base/errors";
import { decodeFile } from "@/lib/readers/document/decode-text";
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
const GZIP_MAGIC = "\x1f\x8b";
/** PNG, JPEG, GIF, WebP, and the family of HEIC, MP4 and MOV. */
const PICTURE_OR_VIDEO = /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF[\s\S]{4}WEBP|\0[\s\S]{3}ftyp)/;
const ZIPPED_MAIL = /^PK[\s\S]{28}[^\0]{0,300}?(?:Takeout\/|\.mbox|\.eml)/;

export const isNamedMbox = (name: string) => MBOX_NAME.test(name);

/** Goes by content, and by name only where content says nothing. "body" is a mail saved without its headers. */
export function kindOfFile(head: Buffer, name: string): "mbox" | "email" | "body" | "statement" {
  if (head.length === 0) throw new AppError("unreadable", "This file is empty.");
  if (startsLikeMbox(head)) return "mbox";
  if (hasMailHeaders(head) && (MAIL_NAME.test(name) || SURE_MAIL_HEADER.test(decodeFile(head))))
    return "email";

  const start = head.toString("latin1", 0, 1024);
  if (start.startsWith(GZIP_MAGIC) || ZIPPED_MAIL.test(start)) {
    throw new AppError("unreadable", "This is a compressed archive. Unpack it, and import the files inside.");
  }
  if (PICTURE_OR_VIDEO.test(start)) {
    throw new AppError("unreadable", "This is a picture or a video. Keepsake reads mail and bank exports.");
  }
  if (MAIL_NAME.test(name) || isNamedMbox(name) || BODY_NAME.test(name)) {
    if (!/\.msg$/i.test(name) && isStatement(head, "")) return "statement";
    if (isNamedMbox(name))
      throw new AppError("unreadable", 'This is not an mbox: it does not start with a "From " line.');
    return BODY_NAME.test(name) ? "body" : "email";
  }
  return "statement";
}
