const CLEAR_LINE = "\r\x1b[2K";
/** A log or a pipe gets a line now and then, where a terminal has one line redrawn. */
const INTERVAL_MS = process.stderr.isTTY ? 100 : 5_000;

let shownAt = Date.now();

export function showProgress(text: string): void {
  if (Date.now() - shownAt < INTERVAL_MS) return;
  shownAt = Date.now();
  const { stderr } = process;
  stderr.write(stderr.isTTY ? CLEAR_LINE + text.slice(0, stderr.columns - 1) : `${text}\n`);
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}

/** Control characters are dropped: the text may quote a stranger's file, and a terminal obeys them. */
export function printLine(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  clearProgress();
  stream.write(`${text.replace(/[^\P{Cc}\n]/gu, "")}\n`);
}
