import { z } from "zod";
import { daySchema, isPlausibleDay } from "@/lib/base/dates";
import { currencySchema, decimalSchema, toMinor } from "@/lib/base/money";
import { getUser } from "@/lib/platform/users";
import { withSignOf } from "@/lib/readers/statement/amounts";
import type { BankRow } from "@/lib/readers/statement/statement";
import { cleanText } from "@/lib/readers/statement/text";
import type { ImportReport } from "./report";
import { SCRIPT_LAYOUT } from "./row";
import { storeStatement } from "./store/store-statement";

const MAX_TRANSACTIONS = 10_000;

export const textSchema = z.string().transform(cleanText).pipe(z.string().min(1));

export const dateSchema = daySchema.refine(isPlausibleDay, "Expected a date from 1970 to 2069");

const transactionSchema = z
  .object({
    date: dateSchema,
    amount: decimalSchema.describe("Negative for money out"),
    currency: currencySchema
      .optional()
      .describe("By default the account's if that is known, or else the user's"),
    description: textSchema,
    id: textSchema
      .optional()
      .describe(
        "Your own id. Sent again, the row is updated. Without it, a row is known by its date, amount and text",
      ),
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
  period: z
    .object({ from: dateSchema, until: dateSchema })
    .refine(({ from, until }) => from <= until, "The period ends before it begins")
    .optional()
    .describe("Says that these are all of the account's transactions on these days"),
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
    isCurrencyAssumed: input.currency === undefined,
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
  { account, period, transactions }: z.infer<typeof newTransactionsSchema>,
): Promise<ImportReport> {
  const { currency } = await getUser(userId);
  const rows = transactions.map((row) => toRow(row, currency));
  const statement = { layout: SCRIPT_LAYOUT, rows, skipped: [], period };
  return storeStatement({ userId, name: "Sent by a script", statement, account, isCurrencyGuess: true });
}
