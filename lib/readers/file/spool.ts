import { randomUUID } from "node:crypto";
import { closeSync, openSync, unlinkSync, writeFile } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { MEGABYTE } from "@/lib/base/bytes";

const MAX_IN_MEMORY_BYTES = 8 * MEGABYTE;

/** Where a large zip lies while it is read. */
export interface Scratch {
  folder: string;
  /** Throws when the disk cannot spare that many more bytes. */
  assertRoom?: (bytes: number) => void;
}

const append = promisify(writeFile);

/** A file with no name, which is gone once it is closed, even after a crash. */
function openNameless(folder: string): number {
  const path = join(/* turbopackIgnore: true */ folder, `unpacking-${randomUUID()}`);
  const descriptor = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  return descriptor;
}

/** Collects a stream for reading in any order: as its bytes, or when it is large as a file descriptor to close. */
export async function spool(content: AsyncIterable<Uint8Array>, scratch: Scratch): Promise<Buffer | number> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  let descriptor: number | undefined;
  try {
    for await (const chunk of content) {
      chunks.push(chunk);
      size += chunk.length;
      if (size <= MAX_IN_MEMORY_BYTES) continue;
      descriptor ??= openNameless(scratch.folder);
      for (const piece of chunks.splice(0)) {
        scratch.assertRoom?.(piece.length);
        await append(descriptor, piece);
      }
    }
    return descriptor ?? Buffer.concat(chunks);
  } catch (error) {
    if (descriptor !== undefined) closeSync(descriptor);
    throw error;
  }
}
