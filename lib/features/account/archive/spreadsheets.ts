import { nameOfCategory, type UserCategory } from "@/lib/catalog/user-categories";
import { listCategories, listMemories } from "@/lib/features/memories";
import type { MemoryView } from "@/lib/features/memories/contract";
import { listPurchases } from "@/lib/features/purchases";
import type { Purchase } from "@/lib/features/purchases/contract";
import type { CsvCell } from "@/lib/platform/http/csv";
import type { Page } from "@/lib/platform/http/pages";

const PAGE_SIZE = 500;

type Columns<Item> = Record<string, (item: Item) => CsvCell>;
type Lister<Item> = (options: { userId: string; limit: number; cursor?: string }) => Promise<Page<Item>>;

const memoryColumns = (categories: UserCategory[]): Columns<MemoryView> => ({
  Date: (memory) => memory.date,
  Description: (memory) => memory.description,
  Merchant: (memory) => memory.merchant,
  Amount: (memory) => memory.amount,
  Currency: (memory) => memory.currency,
  Category: (memory) => nameOfCategory(categories, memory.category),
  Pile: (memory) => memory.pile,
  "Bank's text": (memory) => memory.descriptor,
});

const PURCHASE_COLUMNS: Columns<Purchase> = {
  Date: (purchase) => purchase.date,
  Kind: (purchase) => purchase.kind,
  Status: (purchase) => purchase.status,
  Merchant: (purchase) => purchase.merchant,
  Amount: (purchase) => purchase.amount,
  Currency: (purchase) => purchase.currency,
  Order: (purchase) => purchase.orderId,
  Items: ({ items }) =>
    items.map(({ name, quantity }) => (quantity === 1 ? name : `${quantity} × ${name}`)).join("; "),
  Description: (purchase) => purchase.description,
};

async function* sheetOf<Item>(userId: string, list: Lister<Item>, columns: Columns<Item>) {
  yield [Object.keys(columns)];
  let cursor: string | undefined;
  do {
    const { items, next } = await list({ userId, limit: PAGE_SIZE, cursor });
    yield items.map((item) => Object.values(columns).map((cell) => cell(item)));
    cursor = next ?? undefined;
  } while (cursor);
}

export async function* memoriesSheet(userId: string) {
  yield* sheetOf(userId, listMemories, memoryColumns(await listCategories(userId)));
}

export const purchasesSheet = (userId: string) => sheetOf(userId, listPurchases, PURCHASE_COLUMNS);
