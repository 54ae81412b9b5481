import { statfsSync } from "node:fs";
import { inMegabytes, MEGABYTE } from "@/lib/base/bytes";
import { DISK_RETRY_SECONDS } from "@/lib/base/disk-errors";
import { AppError } from "@/lib/base/errors";
import { config } from "@/lib/platform/config";
import { WorkPaused } from "@/lib/platform/jobs/paused";

/** Kept free for reading what has come in, for edits and for deleting. The database's log grows by 16 MB at a time. */
const RESERVE_BYTES = 128 * MEGABYTE;

function freeBytes(): number {
  try {
    const { bavail, bsize, blocks } = statfsSync(config().dataDir);
    // Some network drives report no size at all.
    return blocks === 0 ? Number.POSITIVE_INFINITY : bavail * bsize;
  } catch {
    return Number.POSITIVE_INFINITY;
  }
}

/** Whether the data folder's disk can take that many more bytes and still keep its reserve. */
export const hasRoomFor = (bytes: number): boolean => freeBytes() - bytes >= RESERVE_BYTES;

/** Why no more data is taken in, or null. A PostgreSQL server's disk cannot be seen from here. */
export function lowDiskMessage(bytes = 0): string | null {
  if (config().databaseUrl || hasRoomFor(bytes)) return null;
  const needed = inMegabytes(RESERVE_BYTES + bytes);
  return `The disk is full, or nearly: Keepsake needs ${needed} free to take in more. Free some space.`;
}

export function assertRoom(bytes = 0): void {
  const message = lowDiskMessage(bytes);
  if (message) throw new AppError("disk_full", message, { retryAfterSeconds: DISK_RETRY_SECONDS });
}

/** For background work that brings data in. The sweep takes it up again. */
export function pauseUnlessRoom(): void {
  const message = lowDiskMessage();
  if (message) throw new WorkPaused(message, new Date(Date.now() + DISK_RETRY_SECONDS * 1000));
}
