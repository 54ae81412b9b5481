import { MEGABYTE } from "@/lib/base/bytes";

export const MAX_PICTURE_BYTES = 30 * MEGABYTE;
/** A phone's largest usual photo has 50 million. */
export const MAX_PIXELS = 64_000_000;
export const MAX_SCANNED_PAGES = 5;
/** A picture is kept and read at no more than this. */
export const KEPT_PIXELS = 4_000_000;
