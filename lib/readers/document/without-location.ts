import { blankLocation } from "@/lib/readers/picture/location";
import { MAX_DEPTH } from "./innermost-message";

/** The body of a part, or a picture written into a page. */
const BASE64_RUN = /(?:\n\r?\n|\r\r|;base64,)(?=[A-Za-z\d+/]{40})/g;
const END_OF_RUN = /[^A-Za-z\d+/=\r\n]/g;
const NOT_A_DIGIT = /[=\r\n]/g;
const NOT_DIGITS = Buffer.from("=\r\n");
/** A change would break their checksums. */
const ARCHIVES = ["PK", "\x1f\x8b", "7z", "Rar!"];

/** Writes the digits that differ, between the same line breaks. */
function patch(run: Buffer, before: string, after: string): void {
  for (let [at, digit] = [0, 0]; at < run.length; at++) {
    if (NOT_DIGITS.includes(run.readUInt8(at))) continue;
    if (before[digit] !== after[digit]) run[at] = after.charCodeAt(digit);
    digit++;
  }
}

function blankWithin(bytes: Buffer, depth: number): void {
  if (ARCHIVES.some((mark) => bytes.toString("latin1", 0, mark.length) === mark)) return;
  blankLocation(bytes);
  if (depth > MAX_DEPTH + 1) return;
  const text = bytes.toString("latin1");
  let end = 0;
  for (const { 0: lead, index } of text.matchAll(BASE64_RUN)) {
    const start = index + lead.length;
    if (start < end) continue;
    END_OF_RUN.lastIndex = start;
    end = END_OF_RUN.exec(text)?.index ?? text.length;
    const before = Buffer.from(text.slice(start, end).replace(NOT_A_DIGIT, ""), "base64");
    const after = Buffer.from(before);
    blankWithin(after, depth + 1);
    if (!after.equals(before))
      patch(bytes.subarray(start, end), before.toString("base64"), after.toString("base64"));
  }
}

/** A copy of a mail, a page or a PDF that differs only in that its photos no longer say where they were taken. */
export function withoutLocation(raw: Uint8Array): Uint8Array<ArrayBuffer> {
  const copy = new Uint8Array(raw);
  blankWithin(Buffer.from(copy.buffer), 0);
  return copy;
}
