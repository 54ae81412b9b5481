const LINE_START_FROM = Buffer.from("\nFrom ");
const ESCAPED_FROM = /^>(>*From )/gm;
/** Longer than any separator line together with the name of the header after it. */
const LOOKAHEAD_BYTES = 512;

/**
 * "From ", a sender and a time (some programs leave out one or both), with a header on the next line.
 * Not every program escapes a "From " in a body, so those five bytes alone prove nothing.
 */
const SEPARATOR =
  /^From (?:[^\r\n]{0,300}\d:\d\d[^\r\n]{0,40}|[^\s@]{1,64}@\S{1,255} ?|-? ?)\r?\n(?=(?:\xef\xbb\xbf)?[!-9;-~]{1,100}:|>From )/;
const FILE_PREAMBLE = /^(?:\xef\xbb\xbf)?\s*/;

export function startsLikeMbox(head: Uint8Array): boolean {
  return SEPARATOR.test(
    Buffer.from(head.subarray(0, LOOKAHEAD_BYTES)).toString("latin1").replace(FILE_PREAMBLE, ""),
  );
}

/** Collects one message, and stops keeping its bytes once it is known to be too large. */
class MessageBuffer {
  private pieces: Buffer[] = [];
  private size = 0;

  constructor(private readonly maxBytes: number) {}

  append(piece: Buffer): void {
    if (this.size > this.maxBytes) return;
    this.pieces.push(piece);
    this.size += piece.length;
  }

  /** The message, unless it is only the blank space between two separators. */
  *take(): Generator<Buffer> {
    const message = Buffer.concat(this.pieces.splice(0), Math.min(this.size, this.maxBytes + 1));
    this.size = 0;
    if (message.length > this.maxBytes) yield message;
    else if (message.some((byte) => byte > 0x20)) yield unescapeFromLines(message);
  }
}

/** Yields each message as the file streams in. One over `maxBytes` is cut off a byte past that size. */
export async function* splitMbox(
  chunks: AsyncIterable<Uint8Array>,
  maxBytes: number,
): AsyncGenerator<Buffer> {
  const message = new MessageBuffer(maxBytes);
  let unread: Buffer = Buffer.from("\n");

  function* readUpTo(end: number): Generator<Buffer> {
    let start = 0;
    for (
      let at = unread.indexOf(LINE_START_FROM);
      at !== -1 && at < end;
      at = unread.indexOf(LINE_START_FROM, at + 1)
    ) {
      const separator = SEPARATOR.exec(unread.toString("latin1", at + 1, at + LOOKAHEAD_BYTES))?.[0];
      if (!separator) continue;
      message.append(unread.subarray(start, at + 1));
      yield* message.take();
      start = at + 1 + separator.length;
    }
    const readEnd = Math.max(start, end);
    message.append(unread.subarray(start, readEnd));
    unread = unread.subarray(readEnd);
  }

  for await (const chunk of chunks) {
    unread = Buffer.concat([unread, chunk]);
    yield* readUpTo(unread.length - LOOKAHEAD_BYTES);
  }
  yield* readUpTo(unread.length);
  yield* message.take();
}

function unescapeFromLines(message: Buffer): Buffer {
  if (!message.includes(">From ")) return message;
  return Buffer.from(message.toString("latin1").replace(ESCAPED_FROM, "$1"), "latin1");
}
