import { familySync, GLIBC } from "detect-libc";
import { MEGABYTE } from "@/lib/base/bytes";
import { log } from "@/lib/platform/log";

/** From malloc.h. */
const M_TRIM_THRESHOLD = -1;
const M_MMAP_THRESHOLD = -3;

/**
 * Once glibc has seen one large block, it lets each thread keep up to 64 MB that it has freed. Compiling the database
 * fills all of that, so an idle server would hold over 150 MB for nothing. Node has no call that sets the limit.
 */
export async function returnFreedMemory(): Promise<void> {
  if (familySync() !== GLIBC) return;
  try {
    const { default: koffi } = await import("koffi");
    const mallopt = koffi.load("libc.so.6").func("int mallopt(int, int)");
    mallopt(M_MMAP_THRESHOLD, MEGABYTE);
    mallopt(M_TRIM_THRESHOLD, 2 * MEGABYTE);
  } catch (err) {
    log.warn({ err }, "freed memory will stay with the process");
  }
}
