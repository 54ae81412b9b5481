import { constants } from "node:os";
import { z } from "zod";
import { AppError, isAppError } from "./errors";

export const DISK_RETRY_SECONDS = 30;

const FULL = "the disk is full. Free some space";
const FAILING = "the disk reported an input/output error. Check the disk";
const DENIED = "the system denied permission. Check who owns the data folder";

const CAUSE_BY_SYSTEM_CODE: Record<string, string> = {
  ENOSPC: FULL,
  EDQUOT: "the disk is full, as far as your quota goes. Free some space",
  EFBIG: "a file has reached the system's size limit. Raise that limit",
  EIO: FAILING,
  EROFS: "the disk is read-only. Check the disk",
  EPERM: DENIED,
  EACCES: DENIED,
};

const DAMAGED = "the database is damaged. Restore a backup";

const CAUSE_BY_SQL_STATE: Record<string, string> = {
  "53100": "the database's disk is full. Free some space",
  "58030": "the database's disk reported an input/output error. Check that disk",
  "58P01": DAMAGED,
  XX001: DAMAGED,
  XX002: DAMAGED,
};

const failureSchema = z.object({
  code: z.unknown().optional(),
  errno: z.unknown().optional(),
  syscall: z.string().optional(),
  cause: z.unknown().optional(),
  // Where Prisma keeps the driver's error.
  meta: z.object({ driverAdapterError: z.unknown().optional() }).optional(),
});

/** A firewall answers EPERM too. */
const NETWORK_CALLS = ["connect", "listen", "bind"];

/** Why a disk failed and what to do, as the end of a sentence. Null for any other failure. */
export function diskCauseOf(error: unknown): string | null {
  const failure = failureSchema.safeParse(error).data;
  if (!failure || NETWORK_CALLS.includes(failure.syscall ?? "")) return null;
  // Node 20 has no name for EDQUOT.
  const code = failure.errno === -constants.errno.EDQUOT ? "EDQUOT" : String(failure.code);
  const cause = failure.syscall ? CAUSE_BY_SYSTEM_CODE[code] : CAUSE_BY_SQL_STATE[code];
  return cause ?? diskCauseOf(failure.meta?.driverAdapterError ?? failure.cause);
}

/** Turns a disk's failure into a refusal that names it, and leaves any other as it is. */
export function explainDiskError(error: unknown): unknown {
  const cause = isAppError(error) ? null : diskCauseOf(error);
  if (!cause) return error;
  return new AppError("unavailable", `Keepsake could not do that: ${cause}, then try again.`, {
    cause: error,
    retryAfterSeconds: DISK_RETRY_SECONDS,
  });
}
