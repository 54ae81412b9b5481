import { toDecimal } from "@/lib/base/money";
import { nameOfCategory } from "@/lib/catalog/user-categories";
import { listCategories, listMemories, partsById } from "@/lib/features/memories";
import type { Filters, MemoryView } from "@/lib/features/memories/contract";
import type { CsvCell } from "@/lib/platform/http/csv";

const PAGE_SIZE = 500;
const HEADINGS = [
  "Date",
  "Description",
  "Merchant",
  "Amount",
  "Currency",
  "Category",
  "Pile",
  "Bank's text",
  "Account",
  "Tags",
  "Note",
];

export interface SheetQuery extends Filters {
  rows?: "memories" | "items";
}

/** What the list shows for these filters, without what is only close in meaning. */
export async function* pagesOfMemories(userId: string, filters: Filters): AsyncGenerator<MemoryView[]> {
  let cursor: string | undefined;
  do {
    const { items, next } = await listMemories({
      ...filters,
      userId,
      limit: PAGE_SIZE,
      cursor,
      isByWordOnly: true,
    });
    yield items;
    cursor = next ?? undefined;
  } while (cursor);
}

/** Its amounts add up to the figure above the list, so with a category it has only that part of a mixed memory. */
export async function* memoriesSheet(
  userId: string,
  { rows, ...filters }: SheetQuery,
  receiptOf?: (memory: MemoryView) => string | null,
): AsyncGenerator<CsvCell[][]> {
  const categories = await listCategories(userId);
  yield [[...HEADINGS, ...(rows === "items" ? ["Item"] : []), ...(receiptOf ? ["Receipt"] : [])]];
  for await (const memories of pagesOfMemories(userId, filters)) {
    const parts =
      rows === "items"
        ? await partsById(
            userId,
            memories.map(({ id }) => id),
          )
        : null;
    yield memories.flatMap((memory) => {
      const { date, description, merchant, currency, pile, descriptor, account, tags, note } = memory;
      const items = parts
        ?.get(memory.id)
        ?.map(({ minor, ...part }) => ({ ...part, amount: toDecimal(minor, currency) }));
      const lines: { category: string; amount: string; name?: string | null }[] =
        items ?? (filters.category ? memory.shares : [memory]);
      return lines
        .filter(({ category }) => !filters.category || category === filters.category)
        .map(({ category, amount, name = null }) => [
          ...[
            date,
            description,
            merchant,
            amount,
            currency,
            nameOfCategory(categories, category),
            pile,
            descriptor,
          ],
          ...[account?.name ?? null, tags.join(", "), note],
          ...(parts ? [name] : []),
          ...(receiptOf ? [receiptOf(memory)] : []),
        ]);
    });
  }
}
