import { z } from "zod";
import { daySchema, isPlausibleDay } from "@/lib/base/dates";
import { currencySchema, decimalSchema, toMinor } from "@/lib/base/money";
import { getUser } from "@/lib/platform/users";
import { withSignOf } from "@/lib/readers/statement/amounts";
import type { BankRow } from "@/lib/readers/statement/statement";
import { cleanText } from "@/lib/readers/statement/text";
import type { ImportReport } from "./report";
import { SCRIPT_LAYOUT, storeStatement } from "./store/store-statement";

const MAX_TRANSACTIONS = 10_000;

const textSchema = z.string().transform(cleanText).pipe(z.string().min(1));

const transactionSchema = z
  .object({
    date: daySchema.refine(isPlausibleDay, "Expected a date from 1970 to 2069"),
    amount: decimalSchema.describe("Negative for money out"),
    currency: currencySchema.optional().describe("The user's by default"),
    description: textSchema,
    id: textSchema
      .optional()
      .describe("Your own id. Without it, a row is known by its date, amount and text"),
    label: textSchema.optional().describe("The bank's type or category"),
    pending: z.boolean().default(false),
    originalAmount: decimalSchema.optional(),
    originalCurrency: currencySchema.optional(),
  })
  .refine((row) => (row.originalAmount === undefined) === (row.originalCurrency === undefined), {
    path: ["originalCurrency"],
    message: "originalAmount and originalCurrency go together",
  });

function hasDistinctIds(rows: { id?: string }[]): boolean {
  const ids = rows.flatMap(({ id }) => id ?? []);
  return new Set(ids).size === ids.length;
}

export const newTransactionsSchema = z.object({
  account: textSchema.optional(),
  transactions: z
    .array(transactionSchema)
    .min(1)
    .max(MAX_TRANSACTIONS)
    .refine(hasDistinctIds, "Two transactions have the same id"),
});

function toRow(input: z.infer<typeof transactionSchema>, userCurrency: string): BankRow {
  const { date, description, currency = userCurrency, originalAmount, originalCurrency } = input;
  const amountMinor = toMinor(input.amount, currency);
  const original =
    originalAmount && originalCurrency
      ? {
          minor: withSignOf(amountMinor, toMinor(originalAmount, originalCurrency)),
          currency: originalCurrency,
        }
      : null;
  return {
    date,
    otherDate: null,
    amountMinor,
    currency,
    description,
    bankLabel: input.label ?? null,
    isPending: input.pending,
    original,
    account: null,
    externalId: input.id,
  };
}

/** Stores a script's rows as one import, so that it is de-duplicated and undone as a file is. */
export async function addTransactions(
  userId: string,
  { account, transactions }: z.infer<typeof newTransactionsSchema>,
): Promise<ImportReport> {
  const { currency } = await getUser(userId);
  const rows = transactions.map((row) => toRow(row, currency));
  const statement = { layout: SCRIPT_LAYOUT, rows, skipped: [] };
  return storeStatement({ userId, name: "Sent by a script", statement, account });
}
