const CLEAR_LINE = "\r\x1b[2K";
/** A log or a pipe gets a line now and then, where a terminal has one line redrawn. */
const INTERVAL_MS = process.stderr.isTTY ? 100 : 5_000;
/** For a terminal that gives no width. */
const USUAL_COLUMNS = 80;

/** An empty line on a terminal is filled at once, since the next news may be long in coming. */
let shownAt = process.stderr.isTTY ? 0 : Date.now();

export function showProgress(text: string): void {
  if (Date.now() - shownAt < INTERVAL_MS) return;
  shownAt = Date.now();
  const { stderr } = process;
  stderr.write(
    stderr.isTTY ? CLEAR_LINE + text.slice(0, (stderr.columns || USUAL_COLUMNS) - 1) : `${text}\n`,
  );
}

/** Passes the chunks on, and shows what `describe` says of the bytes so far. */
export async function* withProgress(chunks: AsyncIterable<Uint8Array>, describe: (bytes: number) => string) {
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    showProgress(describe(bytes));
    yield chunk;
  }
}

export function clearProgress(): void {
  if (!process.stderr.isTTY) return;
  process.stderr.write(CLEAR_LINE);
  shownAt = 0;
}

/** Control characters are dropped: the text may quote a stranger's file, and a terminal obeys them. */
export function printLine(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  clearProgress();
  stream.write(`${text.replace(/[^\P{Cc}\n]/gu, "")}\n`);
}
