import { familySync, GLIBC } from "detect-libc";
import { MEGABYTE } from "@/lib/base/bytes";
import { log } from "@/lib/platform/log";

const TRIM_EVERY_MS = 10_000;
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
    const libc = koffi.load("libc.so.6");
    const mallopt = libc.func("int mallopt(int, int)");
    const trim = libc.func("int malloc_trim(size_t)");
    mallopt(M_MMAP_THRESHOLD, MEGABYTE);
    mallopt(M_TRIM_THRESHOLD, 2 * MEGABYTE);
    // For the gaps between blocks that are still in use.
    setInterval(() => trim(0), TRIM_EVERY_MS).unref();
  } catch (err) {
    log.warn({ err }, "freed memory will stay with the process");
  }
}
