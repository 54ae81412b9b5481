import { z } from "zod";
import { bankImportSchema, listImports } from "@/lib/features/bank";
import { listFileImports, listOrderImports } from "@/lib/features/documents";
import { fileImportSchema, orderImportSchema } from "@/lib/features/documents/contract";
import { listWatchedFiles, watchedNamesOf } from "@/lib/features/imports";
import { watchedFileSchema } from "@/lib/features/imports/contract";
import { listSources } from "@/lib/features/purchases";
import { sourceSchema } from "@/lib/features/purchases/contract";
import { type Page, toPage } from "@/lib/platform/http/pages";

const watchedFile = z.string().nullable().describe("Its name in the watched folder, if it came from there");

export const importEntrySchema = z.discriminatedUnion("type", [
  bankImportSchema.extend({ type: z.literal("bank"), watchedFile }),
  sourceSchema.extend({ type: z.literal("document"), watchedFile }),
  orderImportSchema.extend({ type: z.literal("orders"), watchedFile }),
  fileImportSchema.extend({ type: z.literal("upload"), watchedFile }),
  watchedFileSchema.extend({ type: z.literal("file") }),
]);
export type ImportEntry = z.infer<typeof importEntrySchema>;

/** What came in and what became of it, newest first. The lists page by ids that hold their time. */
export async function listImportEntries(query: {
  userId: string;
  limit: number;
  cursor?: string;
}): Promise<Page<ImportEntry>> {
  const page = { ...query, limit: query.limit + 1 };
  const [bank, documents, orders, uploads, files] = await Promise.all([
    listImports(page),
    listSources(page),
    listOrderImports(page),
    listFileImports(page),
    listWatchedFiles(page),
  ]);
  const records = [
    ...bank.items.map((item) => ({ ...item, type: "bank" as const })),
    ...documents.items.map((item) => ({ ...item, type: "document" as const })),
    ...orders.items.map((item) => ({ ...item, type: "orders" as const })),
    ...uploads.items.map((item) => ({ ...item, type: "upload" as const })),
  ];
  const names = await watchedNamesOf(
    query.userId,
    records.map(({ id }) => id),
  );
  const entries: ImportEntry[] = [
    ...records.map((record) => ({ ...record, watchedFile: names.get(record.id) ?? null })),
    ...files.items.map((item) => ({ ...item, type: "file" as const })),
  ];
  return toPage(
    entries.sort((a, b) => (a.id < b.id ? 1 : -1)),
    query.limit,
    ({ id }) => id,
  );
}
