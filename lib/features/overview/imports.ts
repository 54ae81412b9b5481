import { z } from "zod";
import { bankImportSchema, listImports } from "@/lib/features/bank";
import { listOrderImports } from "@/lib/features/documents";
import { orderImportSchema } from "@/lib/features/documents/contract";
import { listWatchedFiles, watchedNamesOf } from "@/lib/features/imports";
import { watchedFileSchema } from "@/lib/features/imports/contract";
import { listSources } from "@/lib/features/purchases";
import { sourceSchema } from "@/lib/features/purchases/contract";
import { type Page, toPage } from "@/lib/platform/http/pages";

const watchedFile = z.string().nullable().describe("Its name in the watched folder, if it came from there");

export const importEntrySchema = z.discriminatedUnion("type", [
  bankImportSchema.extend({ type: z.literal("bank"), watchedFile }),
  sourceSchema.extend({ type: z.literal("document"), watchedFile }),
  orderImportSchema.extend({ type: z.literal("orders") }),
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
  const [bank, documents, orders, files] = await Promise.all([
    listImports(page),
    listSources(page),
    listOrderImports(page),
    listWatchedFiles(page),
  ]);
  const names = await watchedNamesOf(
    query.userId,
    [...bank.items, ...documents.items].map(({ id }) => id),
  );
  const entries: ImportEntry[] = [
    ...bank.items.map((item) => ({
      ...item,
      type: "bank" as const,
      watchedFile: names.get(item.id) ?? null,
    })),
    ...documents.items.map((item) => ({
      ...item,
      type: "document" as const,
      watchedFile: names.get(item.id) ?? null,
    })),
    ...orders.items.map((item) => ({ ...item, type: "orders" as const })),
    ...files.items.map((item) => ({ ...item, type: "file" as const })),
  ];
  return toPage(
    entries.sort((a, b) => (a.id < b.id ? 1 : -1)),
    query.limit,
    ({ id }) => id,
  );
}
