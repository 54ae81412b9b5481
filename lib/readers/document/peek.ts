import { sumOf } from "@/lib/base/collections";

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

/** The first `length` bytes of a stream, or all of a shorter one. */
export async function peekBytes(source: AsyncIterable<Uint8Array>, length: number) {
  const { first, all } = await peek(source, (chunks) => sumOf(chunks.map((chunk) => chunk.length)) >= length);
  return { head: Buffer.concat(first).subarray(0, length), all };
}
