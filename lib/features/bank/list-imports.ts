import { z } from "zod";
import { groupBy } from "@/lib/base/collections";
import { daySchema, fromDbDate } from "@/lib/base/dates";
import { db } from "@/lib/platform/db";
import type { BankAccount, BankImport } from "@/lib/platform/db/generated/client";
import { decodeCursor, type Page, toPage } from "@/lib/platform/http/pages";
import { findByLabel } from "./labels";
import { spanOf } from "./overlap/stretches";
import { addUp, importOutcomeSchema, importReportSchema } from "./report";
import { SYNC_LAYOUT } from "./row";

export const bankImportSchema = importReportSchema.extend({
  name: z.string(),
  accountIds: z.array(z.string()),
  isSynced: z.boolean().describe("It holds all that a bank sync brought to one account, and grows"),
  firstDay: daySchema,
  lastDay: daySchema,
  importedAt: z.iso.datetime(),
});

export type BankImportSummary = z.infer<typeof bankImportSchema>;

interface ImportsQuery {
  userId: string;
  limit: number;
  cursor?: string;
}

type Part = Omit<BankImport, "voided" | "lapsed">;

function outcomeOf({ report, accountId }: Part, accounts: BankAccount[]) {
  const outcome = importOutcomeSchema.parse(report);
  // Version 0.1.0 kept a file of several accounts under the first.
  const others = outcome.accounts.slice(1).map((label) => findByLabel(accounts, label, { isTyped: false }));
  const own = [accounts.find(({ id }) => id === accountId), ...others];
  return { ...outcome, accounts: [...new Set(own.flatMap((account) => account?.name ?? []))] };
}

function summaryOf(id: string, parts: Part[], accounts: BankAccount[]): BankImportSummary[] {
  const [first, ...rest] = parts;
  if (!first) return [];
  const outcome = rest.map((part) => outcomeOf(part, accounts)).reduce(addUp, outcomeOf(first, accounts));
  const { from, until } = spanOf(
    parts.flatMap(({ firstDay, lastDay }) => [firstDay, lastDay].map(fromDbDate)),
  );
  const accountIds = [...new Set(parts.map(({ accountId }) => accountId))];
  const importedAt = first.createdAt.toISOString();
  const isSynced = first.layout === SYNC_LAYOUT;
  return [
    { id, name: first.name, ...outcome, accountIds, isSynced, firstDay: from, lastDay: until, importedAt },
  ];
}

/** Newest first. A file of several accounts is one. */
export async function listImports({ userId, limit, cursor }: ImportsQuery): Promise<Page<BankImportSummary>> {
  const before = decodeCursor(cursor, z.uuid()) ?? null;
  const uploads = await db().$queryRaw<{ id: string }[]>`
    SELECT id FROM (
      SELECT DISTINCT coalesce(i."firstPartId", i.id) AS id
      FROM "BankImport" i JOIN "BankAccount" a ON a.id = i."accountId" WHERE a."userId" = ${userId}
    ) uploads WHERE ${before}::text IS NULL OR id < ${before}::text ORDER BY id DESC LIMIT ${limit + 1}`;
  const ids = uploads.map(({ id }) => id);
  const parts = await db().bankImport.findMany({
    where: { account: { userId }, OR: [{ id: { in: ids } }, { firstPartId: { in: ids } }] },
    omit: { voided: true, lapsed: true },
    orderBy: { id: "asc" },
  });
  const accounts = await db().bankAccount.findMany({ where: { userId } });
  const partsOf = groupBy(parts, ({ id, firstPartId }) => firstPartId ?? id);
  const summaries = ids.flatMap((id) => summaryOf(id, partsOf.get(id) ?? [], accounts));
  return toPage(summaries, limit, ({ id }) => id);
}
