import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { isAscii } from "@/lib/merchants/words";
import { roleOf } from "./table/headings";

const SAMPLE_BYTES = 4096;
const DECLARED_ENCODING = /^\s*<\?xml[^>]{0,100}encoding=["']([\w-]+)|CHARSET:(\d{4})/;
const CELL_BREAK = /[,;\t|\r\n]+/;
/** ł, ą and ż read as Western text. It breaks the tie where every heading is plain ASCII. */
const MISREAD_POLISH = /\p{L}[³¹¿]\p{L}/u;
const WESTERN = "windows-1252";
const LEGACY_ENCODINGS = [
  ...[WESTERN, "windows-1250", "windows-1251", "windows-1253", "windows-1254", "windows-1255"],
  ...["shift_jis", "gb18030", "big5", "euc-kr", "macintosh"],
];

/** UTF-16 without a byte-order mark still shows itself: digits and separators have a zero byte each. */
function utf16Of(sample: Buffer): string | null {
  if (sample[0] === 0xff && sample[1] === 0xfe) return "utf-16le";
  if (sample[0] === 0xfe && sample[1] === 0xff) return "utf-16be";
  const zeroShare = (parity: number) =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length / sample.length;
  const lead = zeroShare(1) - zeroShare(0);
  if (Math.abs(lead) < 0.2) return null;
  return lead > 0 ? "utf-16le" : "utf-16be";
}

/** The encoding under which most column headings are words that we know. Statistics fail on files this short. */
function legacyEncodingOf(sample: Buffer): string {
  const [, xml, codePage] = DECLARED_ENCODING.exec(sample.toString("latin1")) ?? [];
  const declared = xml ?? codePage;
  if (declared && !/utf|ascii/i.test(declared) && iconv.encodingExists(declared)) return declared;

  const scores = LEGACY_ENCODINGS.map((encoding) => {
    const text = iconv.decode(sample, encoding);
    const known = text.split(CELL_BREAK).filter((cell) => !isAscii(cell) && !/\d/.test(cell) && roleOf(cell));
    return known.length - (MISREAD_POLISH.test(text) ? 0.5 : 0);
  });
  return LEGACY_ENCODINGS[scores.indexOf(Math.max(...scores))] ?? WESTERN;
}

export function decodeText(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const sample = buffer.subarray(0, SAMPLE_BYTES);
  const utf16 = sample.length > 0 ? utf16Of(sample) : null;
  return iconv.decode(buffer, utf16 ?? (isUtf8(buffer) ? "utf-8" : legacyEncodingOf(sample)));
}
