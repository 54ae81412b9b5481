import iconv from "iconv-lite";
import { chardet } from "jschardet";

/** What banks, Windows and editors save in. With every encoding on offer, a short file is misjudged more often. */
const ENCODINGS = [
  ...[
    "utf-8",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "cp1252",
    "cp1250",
    "cp1251",
    "cp1253",
    "cp1254",
    "cp1255",
  ],
  ...["cp932", "gb18030", "big5hkscs", "cp949"],
];

/** The text of a file that does not state its encoding. Null when it is no text. */
export function decodeText(bytes: Uint8Array): string | null {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length || 1 });
  return encoding && iconv.decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), encoding);
}
