import { z } from "zod";
import { addDays, type Day, daySchema, fromDbDate, toDbDate } from "@/lib/base/dates";
import { sha256 } from "@/lib/platform/config/crypto";
import type { Tx } from "@/lib/platform/db";
import { DAYS_TO_POST } from "@/lib/readers/statement/posting";
import type { BankRow } from "@/lib/readers/statement/statement";
import type { IncomingRow, StoredRow } from "../overlap/plan-import";
import { withIds } from "./removed-rows";
import { writeAsJson } from "./write-as-json";

/** The columns of a Transaction that the bank's row fills, as JSON. */
export const rowColumnsSchema = z.object({
  date: daySchema,
  otherDate: daySchema.nullable(),
  amountMinor: z.number(),
  currency: z.string(),
  description: z.string(),
  bankLabel: z.string().nullable(),
  isPending: z.boolean(),
  originalAmountMinor: z.number().nullable(),
  originalCurrency: z.string().nullable(),
});

type RowColumns = z.infer<typeof rowColumnsSchema>;

export function columnsOf(row: BankRow): RowColumns {
  const { date, otherDate, amountMinor, currency, description, bankLabel, isPending, original } = row;
  const foreign = {
    originalAmountMinor: original?.minor ?? null,
    originalCurrency: original?.currency ?? null,
  };
  return { date, otherDate, amountMinor, currency, description, bankLabel, isPending, ...foreign };
}

interface Neighbourhood {
  userId: string;
  from: Day;
  to: Day;
  externalIds: string[];
}

/** Every stored row that an incoming one from these days could turn out to be. */
export async function loadRowsNear(tx: Tx, { userId, from, to, externalIds }: Neighbourhood) {
  const date = { gte: toDbDate(addDays(from, -DAYS_TO_POST)), lte: toDbDate(addDays(to, DAYS_TO_POST)) };
  const byId = externalIds.length > 0 ? [{ externalId: { in: externalIds } }] : [];
  const accounts = await tx.bankAccount.findMany({ where: { userId } });
  const identities = new Map(accounts.map(({ id, identity }) => [id, identity]));
  const rows = await tx.transaction.findMany({
    where: { userId, accountId: { in: [...identities.keys()] }, OR: [{ date }, ...byId] },
    omit: { userId: true, bankLabel: true, originalAmountMinor: true, originalCurrency: true },
  });
  return rows.map(
    ({ accountId, ...row }): StoredRow => ({
      ...row,
      account: identities.get(accountId) ?? "",
      date: fromDbDate(row.date),
      otherDate: row.otherDate && fromDbDate(row.otherDate),
      amountMinor: Number(row.amountMinor),
      externalId: row.externalId ?? undefined,
    }),
  );
}

/** Fingerprints rows, numbering identical ones on from those that are stored. */
function keyMaker(stored: StoredRow[]): (row: IncomingRow) => string {
  const taken = new Set(stored.map(({ importKey }) => importKey));
  const occurrences = new Map<string, number>();
  return ({ account, externalId, date, amountMinor, currency, description }) => {
    const facts = JSON.stringify([account, externalId, date, amountMinor, currency, description]);
    let key: string;
    do {
      const occurrence = (occurrences.get(facts) ?? 0) + 1;
      occurrences.set(facts, occurrence);
      key = sha256(`${facts}#${occurrence}`);
    } while (taken.has(key));
    return key;
  };
}

interface NewRows {
  userId: string;
  layout: string;
  accountIds: Map<string, string>;
  rows: IncomingRow[];
  stored: StoredRow[];
}

export async function insertRows(tx: Tx, { userId, layout, accountIds, rows, stored }: NewRows) {
  const keyOf = keyMaker(stored);
  const inserted = await withIds(
    tx,
    userId,
    rows.map((row) => ({ row, importKey: keyOf(row) })),
  );
  const records = inserted.map(({ id, row, importKey }) => ({
    ...columnsOf(row),
    id,
    userId,
    layout,
    accountId: accountIds.get(row.account),
    importKey,
    externalId: row.externalId,
  }));
  await writeAsJson(
    records,
    (json) => tx.$executeRaw`
      INSERT INTO "Transaction" SELECT * FROM json_populate_recordset(NULL::"Transaction", ${json}::text::json)`,
  );
  return inserted;
}

/** Rewrites rows in place, so that their memories keep what the user did to them. */
export function rewriteRows(tx: Tx, rows: (RowColumns & { id: string })[]): Promise<void> {
  return writeAsJson(
    rows,
    (json) => tx.$executeRaw`
      UPDATE "Transaction" AS t
      SET date = r.date, "otherDate" = r."otherDate", "amountMinor" = r."amountMinor", currency = r.currency,
        description = r.description, "bankLabel" = r."bankLabel", "isPending" = r."isPending",
        "originalAmountMinor" = r."originalAmountMinor", "originalCurrency" = r."originalCurrency"
      FROM json_populate_recordset(NULL::"Transaction", ${json}::text::json) AS r
      WHERE t.id = r.id`,
  );
}

export function deleteRows(tx: Tx, rows: { id: string }[]): Promise<void> {
  return writeAsJson(
    rows.map(({ id }) => id),
    (json) => tx.$executeRaw`
      DELETE FROM "Transaction" WHERE id = ANY(ARRAY(SELECT json_array_elements_text(${json}::text::json)))`,
  );
}

export function holdRows(tx: Tx, importId: string, held: { id: string; row: BankRow }[]): Promise<void> {
  return writeAsJson(
    held.map(({ id, row }) => ({
      importId,
      transactionId: id,
      pending: row.isPending ? columnsOf(row) : null,
    })),
    (json) => tx.$executeRaw`
      INSERT INTO "ImportedRow" SELECT * FROM json_populate_recordset(NULL::"ImportedRow", ${json}::text::json)`,
  );
}
