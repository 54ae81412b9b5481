// chardet and jschardet both take a Western bank file with a few accents for Chinese or Japanese, so this is ours.
import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";

/** Enough to reach a table's headings below a long preamble. */
const SAMPLE_BYTES = 16_384;
const DECLARED =
  /^\s*<\?xml[^>]{0,100}encoding=["']([\w-]+)|CHARSET:(\d{4})|<meta[^<>]{0,200}charset\s?=\s?["']?([\w-]{1,30})/i;
const WESTERN = "windows-1252";
const LEGACY_ENCODINGS = [
  ...[WESTERN, "windows-1250", "windows-1251", "windows-1253", "windows-1254", "windows-1255"],
  ...["shift_jis", "gb18030", "big5", "euc-kr", "euc-jp", "macintosh"],
];
const CONTROL = /[^\P{Cc}\s]/gu;
const MOST_CONTROLS = 0.1;

/** How well a text reads. Where two encodings tie, the more common one wins. */
type Scorer = (text: string) => number;

/** UTF-16 without a byte-order mark still shows itself: digits and separators have a zero byte each. */
function utf16Of(sample: Buffer): string | null {
  if (sample[0] === 0xff && sample[1] === 0xfe) return "utf-16le";
  if (sample[0] === 0xfe && sample[1] === 0xff) return "utf-16be";
  const zeros = (parity: number) => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const lead = zeros(1) - zeros(0);
  if (Math.abs(lead) <= sample.length / 5) return null;
  return lead > 0 ? "utf-16le" : "utf-16be";
}

function legacyEncodingOf(sample: Buffer, score: Scorer): string {
  const declared = DECLARED.exec(sample.toString("latin1"))?.slice(1).find(Boolean) ?? "";
  // An editor changes the bytes but not the markup, and these bytes are not Unicode.
  if (!/utf|ascii/i.test(declared) && iconv.encodingExists(declared)) return declared;
  const scores = LEGACY_ENCODINGS.map((encoding) => score(iconv.decode(sample, encoding)));
  return LEGACY_ENCODINGS[scores.indexOf(Math.max(...scores))] ?? WESTERN;
}

/** The text of a file. Null when it is no text. */
export function decodeText(bytes: Uint8Array, score: Scorer = () => 0): string | null {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const sample = buffer.subarray(0, SAMPLE_BYTES);
  const text = iconv.decode(
    buffer,
    utf16Of(sample) ?? (isUtf8(buffer) ? "utf-8" : legacyEncodingOf(sample, score)),
  );
  const start = text.slice(0, SAMPLE_BYTES);
  return (start.match(CONTROL)?.length ?? 0) > start.length * MOST_CONTROLS ? null : text;
}
