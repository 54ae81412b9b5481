import { listPurchases } from "@/lib/features/purchases";
import type { Purchase } from "@/lib/features/purchases/contract";
import type { CsvCell } from "@/lib/platform/http/csv";

const PAGE_SIZE = 500;

const COLUMNS: Record<string, (purchase: Purchase) => CsvCell> = {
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

export async function* purchasesSheet(userId: string) {
  yield [Object.keys(COLUMNS)];
  let cursor: string | undefined;
  do {
    const { items, next } = await listPurchases({ userId, limit: PAGE_SIZE, cursor });
    yield items.map((item) => Object.values(COLUMNS).map((cell) => cell(item)));
    cursor = next ?? undefined;
  } while (cursor);
}
