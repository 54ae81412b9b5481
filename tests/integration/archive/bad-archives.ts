import { gunzipSync, gzipSync } from "node:zlib";
import { sha256 } from "@/lib/platform/config/crypto";
import { HOUSEHOLD_STATEMENT } from "@/tests/support/household";

export const linesOf = (packed: Buffer) => gunzipSync(packed).toString().trimEnd().split("\n");

/** The archive with its lines changed, and a seal that fits them. */
export function resealed(archive: Buffer, change: (text: string) => string): Buffer {
  const text = change(`${linesOf(archive).slice(0, -1).join("\n")}\n`);
  return gzipSync(`${text}${JSON.stringify({ seal: sha256(text) })}\n`);
}

const edited = (from: string | RegExp, to: string) => (archive: Buffer) =>
  resealed(archive, (text) => text.replace(from, to));
const flood = (line: string, count: number) => (archive: Buffer) =>
  Buffer.concat([gzipSync(`${linesOf(archive)[0]}\n`), ...Array(count).fill(gzipSync(line))]);

/** What is wrong, how to make it from a good archive, and what the refusal says. */
export const BAD_ARCHIVES: [string, (archive: Buffer) => Uint8Array, string][] = [
  ["an empty file", () => Buffer.alloc(0), "not a Keepsake archive"],
  ["a bank file", () => HOUSEHOLD_STATEMENT, "not a Keepsake archive"],
  ["half a file", (archive) => archive.subarray(0, archive.length / 2), "cut off"],
  ["no seal", (archive) => gzipSync(`${linesOf(archive).slice(0, -1).join("\n")}\n`), "cut off"],
  [
    "a changed amount",
    (archive) => Buffer.from(gunzipSync(archive).toString().replace("-6928", "-6929")),
    "checksum",
  ],
  ["two archives in one", (archive) => Buffer.concat([archive, archive]), "goes on after its end"],
  ["a later format", edited(/"version":\d+/, '"version":99'), "newer Keepsake (format 99)"],
  [
    "a table that archives do not hold",
    edited('"table":"Decision"', '"table":"ApiToken"'),
    "the table ApiToken",
  ],
  ["an owner of its own", edited('"product":', '"userId":"owner","product":'), "may not set Decision.userId"],
  [
    "credentials",
    edited('"kind":"imap"', '"kind":"imap","credentials":"x"'),
    "may not set Mailbox.credentials",
  ],
  ["a path for a note's name", edited('"name":"Budget.md"', '"name":"../Budget.md"'), "Note.name"],
  ["an endless date", edited('"date":"2026-03-11"', '"date":"infinity"'), "Transaction.date"],
  [
    "deep nesting",
    edited('"answers":{', `"answers":{"a":${"[".repeat(50_000)}${"]".repeat(50_000)},`),
    "BankImport.answers",
  ],
  [
    "an unknown outcome in its last row",
    edited('"outcome":"skipped"', '"outcome":"stolen"'),
    "one of its DecisionLine rows",
  ],
  ["a NUL", edited("Zephyr", "\\u0000"), "one of its Decision rows"],
  ["one row twice", edited(/^{"table":"Transaction".*\n/m, "$&$&"), "one of its Transaction rows"],
  ["a line without end", flood("x".repeat(1_000_000), 1000), "a line of more than 4 MB"],
  ["a mail without end", flood(`{"bytes":"${"A".repeat(1_000_000)}"}\n`, 1000), "a mail of more than 100 MB"],
  ["a mail in crumbs", flood('{"bytes":"QQ=="}\n'.repeat(50_000), 100), "too many pieces"],
  [
    "padding without end",
    flood(`{"table":"Wording","row":{"category":"home"}}${" ".repeat(3_000_000)}\n`, 100),
    "100 times its size",
  ],
];
