import { decodeText } from "@/lib/base/decode";
import { isAscii } from "@/lib/base/text";
import { roleOf } from "./table/headings";

const CELL_BREAK = /[,;\t|\r\n]+/;
/** ł, ą and ż read as Western text. It breaks the tie where every heading is plain ASCII. */
const MISREAD_POLISH = /\p{L}[³¹¿]\p{L}/u;

function countKnownHeadings(text: string): number {
  const known = text.split(CELL_BREAK).filter((cell) => !isAscii(cell) && !/\d/.test(cell) && roleOf(cell));
  return known.length - (MISREAD_POLISH.test(text) ? 0.5 : 0);
}

/** A file that is not Unicode is read in the encoding under which most of its headings are words that we know. */
export const decodeStatement = (bytes: Uint8Array): string | null => decodeText(bytes, countKnownHeadings);
