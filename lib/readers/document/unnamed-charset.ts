// The MIME parser reads text that names no charset as UTF-8, or else as windows-1252.
import iconv from "iconv-lite";
import { decodeText } from "@/lib/base/decode";
import { isAscii } from "@/lib/base/text";
import { RECEIPT_WORDS } from "./may-be-receipt";

const JIS_ESCAPES = ["\x1b$B", "\x1b$@"];
const BEYOND_LATIN_1 = /[\u0100-\uffff]/g;
const HIGH_BYTE = /[\u0080-\u00ff]/;

/** How many of a receipt's words the text holds, of those that only the right charset can give. */
function score(text: string): number {
  const lower = text.toLowerCase();
  return RECEIPT_WORDS.filter((word) => !isAscii(word) && lower.includes(word)).length;
}

/** ISO-2022-JP passes for ASCII, whatever the mail calls it, but announces itself by its escapes. */
export function decodeJis(text: string): string {
  if (!JIS_ESCAPES.some((mark) => text.includes(mark))) return text;
  return Buffer.byteLength(text) === text.length
    ? new TextDecoder("iso-2022-jp").decode(Buffer.from(text))
    : text;
}

/** Reads the text again in another charset, if that makes it a receipt's. */
export function decodeUnnamed(text: string): string {
  if (!HIGH_BYTE.test(text)) return text;
  const asByte = (letter: string) => iconv.encode(letter, "windows-1252").toString("latin1");
  const other = decodeText(Buffer.from(text.replace(BEYOND_LATIN_1, asByte), "latin1"), score);
  return other && score(other) > score(text) ? other : text;
}
