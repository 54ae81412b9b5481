import { readPdfStatement } from "@/lib/readers/statement/pdf";
import { readStatement } from "@/lib/readers/statement/read-statement";
import type { ReadOptions, Statement } from "@/lib/readers/statement/statement";

export interface BankFile {
  bytes: Uint8Array;
  isWorkbook?: boolean;
  isPdf?: boolean;
}

export async function readBankFile(
  { bytes, isWorkbook, isPdf }: BankFile,
  options: Omit<ReadOptions, "isWorkbook">,
): Promise<Statement> {
  return isPdf ? readPdfStatement(bytes, options) : readStatement(bytes, { ...options, isWorkbook });
}
