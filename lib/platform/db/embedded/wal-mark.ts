import { constants, existsSync, readFileSync, writeSync } from "node:fs";
import { basename, join } from "node:path";
import { MEGABYTE } from "@/lib/base/bytes";
import { withFile } from "@/lib/platform/data-folder/durable";
import type { FileChange, FileObserver } from "./file-system";

export const WAL_SEGMENT_BYTES = 16 * MEGABYTE;
/** A timeline, then the two halves of the segment's number. */
export const WAL_SEGMENT_NAME = /^[0-9A-F]{8}([0-9A-F]{8})([0-9A-F]{8})$/;

const PAGE_BYTES = 8192;
const DIGITS = 16;

/**
 * How far the write-ahead log is known to have reached. Postgres takes the first record that it cannot read for
 * the log's end, and drops all later commits without a word. The mark is not synced: one that lags is still true.
 */
export class WalMark implements FileObserver {
  private readonly path: string;
  private lastWrite?: { path: string; end: number };

  constructor(folder: string) {
    this.path = join(folder, "keepsake-wal-mark");
  }

  /** In bytes from the log's beginning, and 0 when unknown. */
  read(): number {
    const text = existsSync(this.path) ? readFileSync(this.path, "utf8") : "";
    return text.length === DIGITS && /^\d+$/.test(text) ? Number(text) : 0;
  }

  beforeChange(change: FileChange): void {
    if (change.kind !== "write" || !WAL_SEGMENT_NAME.test(basename(change.path))) return;
    this.lastWrite = { path: change.path, end: change.position + change.length };
  }

  afterSync(path: string): void {
    // A full segment is synced in the middle of a record. Any other sync ends with a whole one, on its last page.
    if (this.lastWrite?.path !== path || this.lastWrite.end === WAL_SEGMENT_BYTES) return;
    const [, high = "", low = ""] = WAL_SEGMENT_NAME.exec(basename(path)) ?? [];
    const segmentStart = Number.parseInt(high, 16) * 2 ** 32 + Number.parseInt(low, 16) * WAL_SEGMENT_BYTES;
    const mark = String(segmentStart + this.lastWrite.end - PAGE_BYTES).padStart(DIGITS, "0");
    withFile(this.path, constants.O_WRONLY | constants.O_CREAT, (file) => writeSync(file, mark, 0));
  }
}
