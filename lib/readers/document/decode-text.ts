import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";

const C1_CONTROL = /[\u0080-\u009f]/g;
const C1_START = 0x80;
const WINDOWS_1252 = iconv.decode(
  Buffer.from(Array.from({ length: 32 }, (_, index) => C1_START + index)),
  "windows-1252",
);

/**
 * Some Node releases decode windows-1252 as Latin-1, which turns €, curly quotes and dashes into control
 * characters. No real text holds those, so they are mapped back. NUL goes too: Postgres cannot store it.
 */
export function repairText(text: string): string {
  return text
    .replace(C1_CONTROL, (control) => WINDOWS_1252.charAt(control.charCodeAt(0) - C1_START))
    .replaceAll("\0", "");
}

export function utf16EncodingOf(bytes: Uint8Array): "utf-16le" | "utf-16be" | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  if (bytes[0] && bytes[1] === 0 && bytes[2] && bytes[3] === 0) return "utf-16le";
  return bytes[0] === 0 && bytes[1] && bytes[2] === 0 && bytes[3] ? "utf-16be" : null;
}

const META_CHARSET = /<meta[^<>]{0,200}charset\s?=\s?["']?([\w-]{1,30})/i;
const META_SEARCH_BYTES = 4096;

/** Decodes a saved file. An editor changes the bytes but not the markup, so the bytes are believed first. */
export function decodeFile(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const unicode = utf16EncodingOf(bytes) ?? (isUtf8(bytes) ? "utf-8" : null);
  if (unicode) return iconv.decode(buffer, unicode);
  const declared = META_CHARSET.exec(buffer.toString("latin1", 0, META_SEARCH_BYTES))?.[1] ?? "";
  const isUsable = !/^utf/i.test(declared) && iconv.encodingExists(declared);
  return iconv.decode(buffer, isUsable ? declared : "windows-1252");
}
