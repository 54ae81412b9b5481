import { statfsSync } from "node:fs";
import { config } from "@/lib/config";
import { MEGABYTE } from "@/lib/counts/bytes";

const RESERVE_BYTES = 128 * MEGABYTE;

/** Whether a backup or a scrub may take that many bytes, and still leave the database room to work. */
export function hasRoomFor(bytes: number): boolean {
  const { bavail, bsize } = statfsSync(config().dataDir);
  return bavail * bsize - bytes >= RESERVE_BYTES;
}
