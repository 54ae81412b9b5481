import { z } from "zod";
import { daySchema, fromDbDate } from "@/lib/base/dates";
import { db } from "@/lib/platform/db";
import { decodeCursor, type Page, toPage } from "@/lib/platform/http/pages";
import { namesOf } from "./accounts";
import { importOutcomeSchema, importReportSchema } from "./report";

export const bankImportSchema = importReportSchema.extend({
  name: z.string(),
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

/** Newest first. */
export async function listImports({ userId, limit, cursor }: ImportsQuery): Promise<Page<BankImportSummary>> {
  const before = decodeCursor(cursor, z.uuid());
  const imports = await db().bankImport.findMany({
    where: { account: { userId }, ...(before && { id: { lt: before } }) },
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  const accounts = await db().bankAccount.findMany({ where: { userId } });
  const summaries = imports.map(({ id, name, report, firstDay, lastDay, createdAt }) => {
    const outcome = importOutcomeSchema.parse(report);
    return {
      id,
      name,
      ...outcome,
      accounts: namesOf(accounts, outcome.accounts),
      firstDay: fromDbDate(firstDay),
      lastDay: fromDbDate(lastDay),
      importedAt: createdAt.toISOString(),
    };
  });
  return toPage(summaries, limit, ({ id }) => id);
}
