import { z } from "zod";
import { AppError } from "@/lib/base/errors";
import { currencySchema } from "@/lib/base/money";
import { fold } from "@/lib/base/text";
import { type Tx, transaction } from "@/lib/platform/db";
import type { BankAccount } from "@/lib/platform/db/generated/client";
import { markAllDaysStale } from "@/lib/platform/jobs/stale-days";
import { cleanText } from "@/lib/readers/statement/text";
import { chooseCurrency } from "./currency";
import type { UndoResult } from "./report";
import { type AccountRef, requireAccount } from "./require-account";
import { storedRowOf } from "./store/load-rows";
import { removeRows } from "./store/rows";
import { dropImports } from "./undo-import";

export const accountNameSchema = z.string().max(80).transform(cleanText).pipe(z.string().min(1));

export const accountChangesSchema = z
  .strictObject({
    name: accountNameSchema,
    currency: currencySchema.describe("Relabels the rows whose files name none. Nothing is converted"),
    isSeparate: z.literal(true).describe("Answers the question whether it is another account"),
  })
  .partial()
  .refine((changes) => Object.keys(changes).length > 0, "Expected a name, a currency or isSeparate");

/** Files go on finding the account, since they know it by its identity. */
async function rename(tx: Tx, { id, userId }: BankAccount, name: string): Promise<void> {
  const others = await tx.bankAccount.findMany({ where: { userId, id: { not: id } } });
  if (others.some((other) => fold(other.name) === fold(name)))
    throw new AppError(
      "conflict",
      `You have used the name “${name}” for another account. Choose a different one.`,
    );
  await tx.bankAccount.update({ where: { id }, data: { name } });
  // The name may say that it is a card, which changes what money in means.
  await markAllDaysStale(userId, tx);
}

export function editAccount(ref: AccountRef, changes: z.infer<typeof accountChangesSchema>): Promise<void> {
  return transaction(ref.userId, async (tx) => {
    const account = await requireAccount(tx, ref);
    if (changes.name) await rename(tx, account, changes.name);
    if (changes.currency) await chooseCurrency(tx, account, changes.currency);
    if (changes.isSeparate) {
      await tx.bankAccount.update({ where: { id: account.id }, data: { mayBe: [] } });
      await markAllDaysStale(ref.userId, tx);
    }
  });
}

/** Removes an account with its imports and their rows. Imported again, the rows get their edits back. */
export function deleteBankAccount(ref: AccountRef): Promise<UndoResult> {
  const { userId, accountId } = ref;
  const removal = { userId, cause: accountId };
  return transaction(userId, async (tx) => {
    await requireAccount(tx, ref);
    // Version 0.1.0 kept a file of several accounts under the first. What it has of the others must stay.
    await tx.$executeRaw`
      UPDATE "BankImport" i SET "accountId" = t."accountId"
      FROM "ImportedRow" held JOIN "Transaction" t ON t.id = held."transactionId"
      WHERE i."accountId" = ${accountId} AND jsonb_array_length(i.report->'accounts') > 1
        AND held."importId" = i.id AND t."accountId" <> ${accountId}`;
    const dropped = await dropImports(tx, removal, await tx.bankImport.findMany({ where: { accountId } }));
    const rest = await tx.transaction.findMany({ where: { accountId } });
    await removeRows(tx, removal, rest.map(storedRowOf));
    await tx.bankAccount.delete({ where: { id: accountId } });
    await markAllDaysStale(userId, tx);
    return { ...dropped, removed: dropped.removed + rest.length };
  });
}
