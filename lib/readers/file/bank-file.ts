import { readPdfStatement } from "@/lib/readers/statement/pdf";
import { readInWorker } from "@/lib/readers/statement/read-in-worker";
import { readStatement } from "@/lib/readers/statement/read-statement";
import type { ReadOptions, Statement } from "@/lib/readers/statement/statement";

/** A larger file would keep every request waiting while it is read. */
export const MOST_BYTES_READ_AT_ONCE = 200_000;

export interface BankFile {
  bytes: Uint8Array;
  isWorkbook?: boolean;
  isPdf?: boolean;
}

export async function readBankFile(
  { bytes, isWorkbook, isPdf }: BankFile,
  options: Omit<ReadOptions, "isWorkbook">,
): Promise<Statement> {
  if (isPdf) return readPdfStatement(bytes, options);
  const read = bytes.length > MOST_BYTES_READ_AT_ONCE ? readInWorker : readStatement;
  return read(bytes, { ...options, isWorkbook });
}
