import { z } from "zod";
import { AppError, notFound } from "@/lib/base/errors";
import { decimalSchema, toMinor } from "@/lib/base/money";
import { type Tx, transaction } from "@/lib/platform/db";
import { getUser } from "@/lib/platform/users";
import { dateSchema, textSchema } from "../add-transactions";
import { spanOfRows } from "../overlap/stretches";
import { type Row, rowOf, rowSchema, TYPED_LABEL } from "../row";
import { applyPlan } from "../store/apply-plan";
import { idsHeldBy, loadRowsNear } from "../store/load-rows";

export const typedRowSchema = z.strictObject({
  date: dateSchema,
  amount: decimalSchema.describe("Negative for money out, in the account's currency"),
  description: textSchema,
});

interface UnreadRef {
  userId: string;
  rowId: string;
}

/** The row as each import has it. */
async function copiesOf(tx: Tx, { userId, rowId }: UnreadRef) {
  const owned = { import: { account: { userId } } };
  const row = await tx.unreadRow.findFirst({ where: { id: rowId, ...owned } });
  if (!row) throw notFound("row");
  if (row.typed) throw new AppError("conflict", "This row has been typed in already.");
  return tx.unreadRow.findMany({
    where: { key: row.key, ...owned },
    include: { import: { include: { account: true } } },
  });
}

export const dismissalSchema = z.strictObject({
  dismissed: z.boolean(),
  wholeFile: z.boolean().default(false).describe("Also its file's other rows that could not be read"),
});

export function dismissUnreadRow(
  ref: UnreadRef,
  { dismissed, wholeFile }: z.infer<typeof dismissalSchema>,
): Promise<void> {
  return transaction(ref.userId, async (tx) => {
    const copies = await copiesOf(tx, ref);
    const importId = copies.find(({ id }) => id === ref.rowId)?.importId;
    const rows = wholeFile ? await tx.unreadRow.findMany({ where: { importId } }) : copies;
    await tx.unreadRow.updateMany({
      where: { key: { in: rows.map(({ key }) => key) }, import: { account: { userId: ref.userId } } },
      data: { isDismissed: dismissed },
    });
  });
}

/** The row joins the imports that could not read it, and so is moved and undone with them. */
export async function typeUnreadRow(ref: UnreadRef, typed: z.infer<typeof typedRowSchema>): Promise<void> {
  const { userId } = ref;
  const user = await getUser(userId);
  return transaction(userId, async (tx) => {
    for (const { id, importId, import: file } of await copiesOf(tx, ref)) {
      const { account, layout } = file;
      const currency = account.currency ?? user.currency;
      const follows = await tx.transaction.count({
        where: { accountId: account.id, assumedCurrency: { not: null } },
      });
      const blank = {
        otherDate: null,
        bankLabel: TYPED_LABEL,
        isPending: false,
        original: null,
        account: null,
      };
      const amountMinor = toMinor(typed.amount, currency);
      const row: Row = rowOf(
        { ...blank, ...typed, amountMinor, currency, isCurrencyAssumed: follows > 0 },
        true,
      );

      const stored = await loadRowsNear(tx, {
        userId,
        accountIds: [account.id],
        period: spanOfRows([row]),
        rows: [],
      });
      const held = await idsHeldBy(tx, [importId]);
      // Another export may have had it in a readable form. Nobody types the bank's own words.
      const same = stored.find(
        (other) => !held.has(other.id) && other.date === row.date && other.amountMinor === amountMinor,
      );
      const plan = {
        add: same ? [] : [row],
        known: same ? [{ row, stored: same }] : [],
        release: [],
        outdated: [],
      };
      await applyPlan(tx, { account, importId, layout, stored }, plan);
      await tx.unreadRow.update({ where: { id }, data: { typed: rowSchema.parse(row) } });
    }
  });
}
