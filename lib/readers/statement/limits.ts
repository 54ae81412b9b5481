import { MEGABYTE } from "@/lib/base/bytes";
import { formatCount } from "@/lib/base/counts";
import { AppError } from "@/lib/base/errors";

export const MAX_STATEMENT_BYTES = 64 * MEGABYTE;
export const MAX_UNZIPPED_BYTES = 128 * MEGABYTE;
/** Cell references keep a real workbook far below this, and a small file from taking long to read. */
export const maxUnzippedBytes = (size: number): number =>
  Math.min(MAX_UNZIPPED_BYTES, 8 * MEGABYTE + 100 * size);
export const MAX_ROWS = 250_000;
export const MAX_COLUMNS = 200;
export const MAX_CELLS = 10_000_000;
export const MAX_PDF_PAGES = 100;
export const MAX_PDF_LINES = 15_000;
export const MAX_PDF_STATEMENTS = 50;
export const MAX_NESTING = 200;
export const MAX_DESCRIPTION_LENGTH = 500;

export function tooLarge(excess: string): AppError {
  return new AppError("too_large", `This bank file ${excess}. Export a shorter period at a time.`);
}

export function tooWide(): AppError {
  const message = `This bank file has more than ${MAX_COLUMNS} columns. Delete those that you do not need.`;
  return new AppError("too_large", message);
}

export function checkCellCount(count: number): void {
  if (count > MAX_CELLS) throw tooLarge(`has more than ${formatCount(MAX_CELLS)} cells`);
}

export function checkRowCount(count: number): void {
  if (count > MAX_ROWS) throw tooLarge(`has more than ${formatCount(MAX_ROWS)} rows`);
}
