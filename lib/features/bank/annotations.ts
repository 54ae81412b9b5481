import { z } from "zod";
import { groupBy, sumOf } from "@/lib/base/collections";
import type { BankRow, Statement } from "@/lib/readers/statement/statement";
import { joinDistinct } from "@/lib/readers/statement/text";

/** What the user added to a row in a budgeting app. */
export const annotationsSchema = z.object({
  merchant: z.string().nullable(),
  note: z.string().nullable(),
  tags: z.array(z.string()),
  isTransfer: z.boolean(),
  /** The app's category for each part of the charge, with the part's size. Most charges have one part. */
  shares: z.array(
    z.object({
      category: z.string().nullable(),
      weight: z.int().positive(),
      isTransfer: z.literal(true).optional(),
    }),
  ),
  /** Of a split with a transfer in it: how much of the charge the other parts are. */
  spentShare: z.number().positive().optional(),
});
export type Annotations = z.infer<typeof annotationsSchema>;

/** For one row, or for the parts of a split. A part that goes the other way is spread over the rest. */
export function annotationsOf(parts: BankRow[]): Annotations {
  const totalOf = (rows: BankRow[]) => sumOf(rows.map(({ amountMinor }) => amountMinor));
  const [total, spent] = [totalOf(parts), totalOf(parts.filter(({ isTransfer }) => !isTransfer))];
  const sign = Math.sign(total);
  const isTransfer = parts.some((part) => part.isTransfer) && spent * sign <= 0;
  const notes = parts.map(({ userNote }) => userNote);
  return {
    merchant: parts.find(({ merchant }) => merchant)?.merchant ?? null,
    note: joinDistinct(notes, "; ") || null,
    tags: [...new Set(parts.flatMap(({ tags = [] }) => tags))],
    isTransfer,
    ...(!isTransfer && spent !== total && { spentShare: spent / total }),
    shares: parts
      .filter(({ amountMinor }) => amountMinor * sign > 0)
      .map((part) => ({
        category: (!part.isTransfer && part.category) || null,
        weight: Math.abs(part.amountMinor),
        ...(part.isTransfer && !isTransfer && { isTransfer: true as const }),
      })),
  };
}

/** An app files the same words under the same category, unless the user split the charge. */
function lookSplit(rows: BankRow[]): boolean {
  const categories = new Set(rows.map(({ category }) => category));
  return categories.size === rows.length && !rows.every(({ isTransfer }) => isTransfer);
}

/** One account's rows, with the parts of each split together. Monarch and Mint do not mark theirs. */
export function chargesIn(rows: BankRow[], app: Statement["app"]): BankRow[][] {
  if (app !== "Monarch" && app !== "Mint") return [...groupBy(rows, (row) => row.splitId ?? row).values()];
  const alike = groupBy(rows, (row) =>
    JSON.stringify([row.accountTitle, row.date, row.description, row.currency, row.amountMinor < 0]),
  );
  return [...alike.values()].flatMap((own) => (lookSplit(own) ? [own] : own.map((row) => [row])));
}
