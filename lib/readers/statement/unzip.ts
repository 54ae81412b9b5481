import { Unzip, UnzipInflate, zipSync } from "fflate";
import { inMegabytes } from "@/lib/base/bytes";
import { AppError, isAppError } from "@/lib/base/errors";
import { maxUnzippedBytes, tooLarge } from "./limits";

/** Deflate expands at most about a thousandfold, so one step can overshoot the limit by 16 MB. */
const STEP_BYTES = 16 * 1024;
const MAX_ENTRIES = 2000;

export const damagedWorkbook = (cause?: unknown): AppError =>
  new AppError("unreadable", "This workbook is damaged or incomplete. Download it again.", { cause });

/**
 * The wanted entries as a zip with no compression, or null when there are none. A zip's stated sizes can lie,
 * so this counts what really comes out, and no later reader can be made to unpack more.
 */
export function unpackedCopy(bytes: Uint8Array, wanted: RegExp): Uint8Array | null {
  const parts: Record<string, Uint8Array> = {};
  const limit = maxUnzippedBytes(bytes.length);
  let [total, entries, unfinished] = [0, 0, 0];

  const unzip = new Unzip((file) => {
    if (++entries > MAX_ENTRIES) throw tooLarge(`holds more than ${MAX_ENTRIES} parts`);
    if (!wanted.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    unfinished += 1;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      total += chunk.length;
      if (total > limit) throw tooLarge(`expands to over ${inMegabytes(limit)}`);
      chunks.push(chunk);
      if (!isLast) return;
      parts[file.name] = Buffer.concat(chunks.splice(0));
      unfinished -= 1;
    };
    file.start();
  });
  unzip.register(UnzipInflate);

  try {
    for (let at = 0; at < bytes.length; at += STEP_BYTES) {
      unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    }
    if (unfinished > 0) throw new Error("An entry has no end");
  } catch (cause) {
    throw isAppError(cause) ? cause : damagedWorkbook(cause);
  }
  return total > 0 ? zipSync(parts, { level: 0 }) : null;
}
