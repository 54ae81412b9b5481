import { inMegabytes, MEGABYTE } from "@/lib/base/bytes";
import { formatCount } from "@/lib/base/counts";
import { AppError } from "@/lib/base/errors";

/** Takeout's largest part is 50 GB, and a mailbox that is larger comes in one piece. */
const MAX_GIGABYTES = 200;
const MAX_ENTRIES = 100_000;
const MAX_DEPTH = 3;
/** Mail shrinks to a third or so, and XML to a thirtieth. */
const EXPANSION = { free: 256 * MEGABYTE, times: 200 };

const tooLarge = (excess: string) =>
  new AppError("too_large", `This archive ${excess}. Unpack it, and import the files that you need.`);

/** What an archive may take, together with the archives inside it. A claim that is refused uses none of it up. */
export class Allowance {
  private packedBytes = 0;
  private unpackedBytes = 0;
  private entries = 0;

  /** Passes the outermost archive through, whose size sets how far it may expand. */
  async *measure(content: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of content) {
      this.packedBytes += chunk.length;
      if (this.packedBytes > MAX_GIGABYTES * 1024 * MEGABYTE)
        throw tooLarge(`is larger than ${MAX_GIGABYTES} GB`);
      yield chunk;
    }
  }

  claimBytes(count: number): void {
    const { free, times } = EXPANSION;
    if (this.unpackedBytes + count > free + times * this.packedBytes)
      throw tooLarge(`unpacks to more than ${inMegabytes(free)} plus ${times} times its size`);
    this.unpackedBytes += count;
  }

  claimEntries(count: number): void {
    if (this.entries + count > MAX_ENTRIES)
      throw tooLarge(`has more than ${formatCount(MAX_ENTRIES)} entries`);
    this.entries += count;
  }

  checkDepth(depth: number): void {
    if (depth > MAX_DEPTH) throw tooLarge(`is nested more than ${MAX_DEPTH} deep`);
  }
}
