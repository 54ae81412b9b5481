import { randomUUID } from "node:crypto";
import { type FileHandle, mkdir, open, rm } from "node:fs/promises";
import { join } from "node:path";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { inMegabytes, MEGABYTE } from "@/lib/base/bytes";
import { config } from "@/lib/platform/config";
import { assertRoom } from "@/lib/platform/data-folder/free-space";
import { cutOff, damaged, tooLarge } from "./format";

const MAX_ARCHIVE_GB = 16;
const MAX_ARCHIVE_BYTES = MAX_ARCHIVE_GB * 1024 * MEGABYTE;
/** Gzip can reach 1,000 to 1. Ids and hashes keep a real archive far below this. */
const MAX_EXPANSION = 100;
const EXPANSION_ALLOWANCE = 128 * MEGABYTE;
const MAX_LINE_BYTES = 4 * MEGABYTE;
const READ_BYTES = 64 * 1024;
const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);
const NEWLINE = 0x0a;

/** Keeps an upload on disk while `work` reads it. The file has no name, so even a kill leaves nothing behind. */
export async function withSpooled<T>(
  upload: AsyncIterable<Uint8Array>,
  work: (file: FileHandle) => Promise<T>,
): Promise<T> {
  const { dataDir } = config();
  const path = join(/* turbopackIgnore: true */ dataDir, `restore-${randomUUID()}`);
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const file = await open(path, "wx+", 0o600);
  try {
    await rm(path);
    let size = 0;
    for await (const chunk of upload) {
      size += chunk.length;
      if (size > MAX_ARCHIVE_BYTES) throw tooLarge(`is larger than the limit of ${MAX_ARCHIVE_GB} GB`);
      await file.appendFile(chunk);
    }
    return await work(file);
  } finally {
    await file.close();
  }
}

async function readAt(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}

async function* contentOf(file: FileHandle, size: number): AsyncGenerator<Buffer> {
  for (let position = 0; position < size; position += READ_BYTES) yield readAt(file, position, READ_BYTES);
}

function explain(error: unknown): unknown {
  const code = error instanceof Error && "code" in error ? String(error.code) : "";
  if (code === "Z_BUF_ERROR") return cutOff();
  return code.startsWith("Z_") ? damaged("it does not decompress") : error;
}

/** Safari unpacks what it downloads, so an archive may come without its gzip. */
async function* unpack(file: FileHandle): AsyncGenerator<Buffer> {
  const { size } = await file.stat();
  const content = contentOf(file, size);
  if (!GZIP_MAGIC.equals(await readAt(file, 0, GZIP_MAGIC.length))) return yield* content;

  let room = Math.min(MAX_ARCHIVE_BYTES, EXPANSION_ALLOWANCE + size * MAX_EXPANSION);
  try {
    // A failure reaches the loop, so the callback has nothing to do.
    for await (const chunk of pipeline(Readable.from(content), createGunzip(), () => {})) {
      room -= chunk.length;
      if (room < 0)
        throw tooLarge(`unpacks to more than ${MAX_EXPANSION} times its size, or ${MAX_ARCHIVE_GB} GB`);
      yield chunk;
    }
  } catch (error) {
    throw explain(error);
  }
}

/** Each line with its line break, which only a last line that was cut off lacks. */
export async function* unpackLines(file: FileHandle): AsyncGenerator<Buffer> {
  let pieces: Buffer[] = [];
  let length = 0;
  for await (const chunk of unpack(file)) {
    assertRoom();
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf(NEWLINE, start) + 1;
      const piece = chunk.subarray(start, end || undefined);
      pieces.push(piece);
      start += piece.length;
      length += piece.length;
      if (length > MAX_LINE_BYTES) throw tooLarge(`has a line of more than ${inMegabytes(MAX_LINE_BYTES)}`);
      if (end === 0) continue;
      yield Buffer.concat(pieces);
      [pieces, length] = [[], 0];
    }
  }
  if (length > 0) yield Buffer.concat(pieces);
}
