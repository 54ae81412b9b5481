import { AppError } from "@/lib/errors";
import { MEGABYTE } from "@/lib/http/body";

/** Leaving the loop early does not cancel the stream, which would drop the connection before the reply. */
export async function* chunksOf(request: Request): AsyncGenerator<Uint8Array> {
  const reader = request.body?.getReader();
  if (!reader) return;
  const read = () =>
    reader.read().catch((cause: unknown) => {
      throw new AppError("bad_request", "The upload was cut off.", { cause });
    });
  for (let next = await read(); !next.done; next = await read()) yield next.value;
}

export async function collectBytes(source: AsyncIterable<Uint8Array>, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source) {
    size += chunk.length;
    if (size > maxBytes)
      throw new AppError(
        "too_large",
        `This file is larger than ${maxBytes / MEGABYTE} MB. Only an mbox may be.`,
      );
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Takes items from the front of a stream until `isEnough`. `all` then yields every item, those included. */
export async function peek<Item>(source: AsyncIterable<Item>, isEnough: (items: Item[]) => boolean) {
  const iterator = source[Symbol.asyncIterator]();
  const first: Item[] = [];
  while (!isEnough(first)) {
    const next = await iterator.next();
    if (next.done) break;
    first.push(next.value);
  }
  async function* all(): AsyncGenerator<Item> {
    // Emptied as it goes, so that a long import does not hold on to its first items.
    yield* first.splice(0);
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { first, all: all() };
}
