import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { daySchema } from "@/lib/base/dates";
import { type Money, toDecimal, toMinor } from "@/lib/base/money";
import type { BankRow } from "@/lib/readers/statement/statement";
import { annotationsSchema } from "./annotations";

/** The layout of rows that a script sent. */
export const SCRIPT_LAYOUT = "script";

/** The layout of rows that a bank sync brought. */
export const SYNC_LAYOUT = "sync";

/** A provider's ids are unique within one account only, so each is stored behind this mark of its account. */
export const idPrefixOf = (accountHash: string): string => `sync:${accountHash.slice(0, 16)}:`;

/** That mark. Undefined for a row with no id, or a script's. */
export const accountOfId = ({ externalId }: Row): string | undefined =>
  /^sync:\w{16}:/.exec(externalId ?? "")?.[0];

/** The label of a row that the user typed in, because its file garbled it. */
export const TYPED_LABEL = "Typed in";

const text = z.string().nullable().default(null);

/** The columns of a Transaction that the bank's row fills, as JSON. Those that 0.1.0 lacked have defaults. */
export const rowSchema = z.object({
  externalId: text,
  date: daySchema,
  otherDate: daySchema.nullable(),
  amountMinor: z.number(),
  currency: z.string(),
  description: z.string(),
  payee: text,
  note: text,
  bankLabel: z.string().nullable(),
  category: text,
  merchantCode: text,
  annotations: annotationsSchema.nullable().default(null),
  isPending: z.boolean(),
  isUndated: z.boolean().default(false),
  assumedAmountMinor: z.number().nullable().default(null),
  assumedCurrency: text,
  originalAmountMinor: z.number().nullable(),
  originalCurrency: z.string().nullable(),
});
export const rowsSchema = z.array(rowSchema);

export interface Row extends z.infer<typeof rowSchema> {
  /** Of an incoming row: its file names no currency, so it may be stored under another. */
  namesNoCurrency?: boolean;
  /** Of an incoming row: what the user split it into, in a budgeting app. */
  parts?: Row[];
}

export interface StoredRow extends Row {
  id: string;
  accountId: string;
  importKey: string;
  layout: string;
  /** How other imports have it. */
  versions?: Row[];
}

/** A fee beside an amount is spending of its own, and would keep the amount from matching its receipt. */
export function withFeeApart(row: BankRow): BankRow[] {
  if (!row.feeMinor) return [row];
  const fee = { amountMinor: -row.feeMinor, description: `Fee for ${row.description}`, bankLabel: "Fee" };
  const unfiled = { category: undefined, categoryGroup: undefined, merchantCode: undefined };
  return [row, { ...row, ...fee, ...unfiled, original: null, payee: undefined, note: undefined }];
}

/** `isGuess` says that nobody chose the currency for rows that name none. */
export function rowOf(row: BankRow, isGuess = false): Row {
  const { date, otherDate, amountMinor, currency, description, bankLabel, isPending } = row;
  const isAssumed = isGuess && row.isCurrencyAssumed;
  return {
    externalId: row.externalId ?? null,
    date,
    otherDate,
    amountMinor,
    currency,
    description,
    payee: row.payee ?? null,
    note: row.note ?? null,
    bankLabel,
    category: [row.categoryGroup, row.category].filter(Boolean).join(" · ") || null,
    merchantCode: row.merchantCode ?? null,
    annotations: null,
    isPending,
    isUndated: row.isUndated ?? false,
    assumedAmountMinor: isAssumed ? amountMinor : null,
    assumedCurrency: isAssumed ? currency : null,
    originalAmountMinor: row.original?.minor ?? null,
    originalCurrency: row.original?.currency ?? null,
    namesNoCurrency: row.isCurrencyAssumed,
  };
}

/** The amount as it was read, before any change of currency. */
export const asRead = (row: Row): Money => ({
  minor: row.assumedAmountMinor ?? row.amountMinor,
  currency: row.assumedCurrency ?? row.currency,
});

/** The same figure under another currency. Nothing is converted. */
export const minorIn = (currency: string, money: Money): number =>
  toMinor(toDecimal(money.minor, money.currency), currency);

export const inCurrency = <R extends Row>(row: R, currency: string): R =>
  row.currency === currency ? row : { ...row, currency, amountMinor: minorIn(currency, asRead(row)) };

export function asAssumed<R extends Row>(row: R): R {
  const { minor, currency } = asRead(row);
  return { ...row, assumedAmountMinor: minor, assumedCurrency: currency };
}

const FACTS = [
  "date",
  "otherDate",
  "amountMinor",
  "currency",
  "description",
  "bankLabel",
  "isPending",
] as const;

export const differ = (a: Row, b: Row): boolean => FACTS.some((fact) => a[fact] !== b[fact]);

/** In what the bank says, or in what the user added. */
export const differAtAll = (a: Row, b: Row): boolean =>
  differ(a, b) || !isDeepStrictEqual(a.annotations, b.annotations);
