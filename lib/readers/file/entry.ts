import { diskCauseOf } from "@/lib/base/disk-errors";
import { AppError, isAppError } from "@/lib/base/errors";

/** A file in an archive. Its content can be read once, and only until the next entry is asked for. */
export interface Entry {
  path: string;
  content: AsyncIterable<Uint8Array>;
}

/** Blames the archive for a failure of its unpacking, unless the upload or the disk is at fault. */
export async function* orDamaged<Item>(items: AsyncIterable<Item>): AsyncGenerator<Item> {
  try {
    yield* items;
  } catch (cause) {
    if (isAppError(cause) || diskCauseOf(cause)) throw cause;
    throw new AppError("unreadable", "This archive is damaged or cut short. Download it again.", { cause });
  }
}
