import { createHash } from "node:crypto";
import { pipeline, Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { log } from "@/lib/platform/log";
import type { Line, Manifest } from "./format";
import { openSnapshot, type Snapshot } from "./snapshot";
import { CURRENT_FORMAT } from "./upgrades";

const BYTES_PER_LINE = 768 * 1024;

async function* linesOf(snapshot: Snapshot): AsyncGenerator<(Manifest | Line)[]> {
  yield [snapshot.manifest];
  for await (const { table, rows } of snapshot.pages()) {
    let lines: Line[] = [];
    for (const { row, readBytes } of rows) {
      const content = (await readBytes?.()) ?? new Uint8Array();
      for (let start = 0; start < content.length; start += BYTES_PER_LINE) {
        const bytes = Buffer.from(content.subarray(start, start + BYTES_PER_LINE)).toString("base64");
        yield [...lines, { bytes }];
        lines = [];
      }
      lines.push({ table, row });
    }
    yield lines;
  }
  await snapshot.close();
}

async function* sealed(batches: AsyncIterable<object[]>): AsyncGenerator<string> {
  const hash = createHash("sha256");
  for await (const lines of batches) {
    const text = lines.map((line) => `${JSON.stringify(line)}\n`).join("");
    hash.update(text);
    yield text;
  }
  yield `${JSON.stringify({ seal: hash.digest("hex") })}\n`;
}

/** Everything of one user's, as it is now. It is read only as fast as the stream is consumed. */
export async function exportArchive(userId: string, format = CURRENT_FORMAT): Promise<Readable> {
  const snapshot = await openSnapshot(userId, format);
  const text = Readable.from(sealed(linesOf(snapshot)), { highWaterMark: 1 });
  return pipeline(text, createGzip(), (err) => {
    if (err) log.warn({ err, userId }, "an export did not finish");
    void snapshot.close();
  });
}
