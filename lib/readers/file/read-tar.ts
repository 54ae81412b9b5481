import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { peekBytes } from "@/lib/readers/document/peek";
import type { Allowance } from "./allowance";
import { type Entry, orDamaged } from "./entry";

const HEADER_BYTES = 512;

export const isTar = (head: Buffer): boolean =>
  head.includes(0) && head.toString("latin1", 257, 262) === "ustar";

const streamOf = (content: AsyncIterable<Uint8Array>) => Readable.from(content, { objectMode: false });

export async function* readTar(
  content: AsyncIterable<Uint8Array>,
  allowance: Allowance,
): AsyncGenerator<Entry> {
  const { extract } = await import("tar-stream");
  const [source, tar] = [streamOf(content), extract()];
  source.on("error", (error) => tar.destroy(error)).on("end", () => tar.end(undefined));
  source.on("data", (chunk) => tar.write(chunk) || source.pause());
  tar.on("drain", () => source.resume());
  try {
    for await (const entry of tar) {
      allowance.claimEntries(1);
      const chunks = entry[Symbol.asyncIterator]() as AsyncIterator<Uint8Array>;
      // With no `return`, a reader that stops early cannot end the archive.
      const rest = { [Symbol.asyncIterator]: () => ({ next: () => chunks.next() }) };
      if (entry.header.type === "file")
        yield { path: entry.header.name.replace(/^\.\//, ""), content: orDamaged(rest) };
      for await (const _ of rest);
    }
  } finally {
    source.destroy();
  }
}

async function* gunzip(content: AsyncIterable<Uint8Array>, allowance: Allowance): AsyncGenerator<Uint8Array> {
  // A failure of either stream reaches this loop.
  for await (const chunk of pipeline(streamOf(content), createGunzip({ chunkSize: 64 * 1024 }), () => {})) {
    allowance.claimBytes(chunk.length);
    yield chunk;
  }
}

/** A .tgz, or one file that was compressed, such as an .mbox.gz. */
export async function* readGzip(
  content: AsyncIterable<Uint8Array>,
  allowance: Allowance,
  name: string,
): AsyncGenerator<Entry> {
  const chunks = orDamaged(gunzip(content, allowance));
  try {
    const { head, all } = await peekBytes(chunks, HEADER_BYTES);
    if (isTar(head)) yield* readTar(all, allowance);
    else yield { path: name.replace(/\.gz$/i, ""), content: all };
  } finally {
    await chunks.return(undefined);
  }
}
