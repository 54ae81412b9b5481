import { toDecimal } from "@/lib/base/money";
import type { BankRow, Statement } from "./statement";

export function rowJson({ date, amountMinor, currency, description }: BankRow) {
  return { date, amount: toDecimal(amountMinor, currency), currency, description };
}

/** A bank file's line of `keepsake parse`. */
export function statementJson({ rows, skipped }: Statement) {
  const transactions = rows.map((row) => ({
    ...rowJson(row),
    ...(row.isPending && { pending: true }),
    payee: row.merchant ?? row.payee,
    category: row.category,
    merchantCode: row.merchantCode,
    ...(row.feeMinor && { fee: toDecimal(row.feeMinor, row.currency) }),
    ...(row.original && {
      originalAmount: toDecimal(row.original.minor, row.original.currency),
      originalCurrency: row.original.currency,
    }),
  }));
  return {
    type: "statement" as const,
    transactions,
    skipped: skipped.map(({ line, reason }) => ({ line, reason })),
  };
}
