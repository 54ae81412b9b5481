import { isDeepStrictEqual } from "node:util";
import type { PurchaseItem } from "@/lib/catalog/item";
import type { Tx } from "@/lib/platform/db";
import { type Item, Prisma } from "@/lib/platform/db/generated/client";
import type { KeyedItem } from "./orders/item-edits";

export const WITH_ITEMS = { items: { orderBy: { position: "asc" } } } as const;

/** Without its id. A model's wordings are stored under a hash of these fields, in this order. */
export function plainItemOf({ name, price, quantity, size, color, variant, notes }: Item): PurchaseItem {
  return { name, price, quantity, size, color, variant, notes };
}

/** Makes a purchase's rows these items. An item keeps its id as long as its key. Says whether any changed. */
export async function writeItems(
  tx: Tx,
  purchase: { id: string; currency: string; items: Item[] },
  items: KeyedItem[],
): Promise<boolean> {
  const { id: purchaseId, currency } = purchase;
  const wanted = items.map((item, position) => ({ ...item, position, purchaseId, currency }));
  if (
    isDeepStrictEqual(
      wanted,
      purchase.items.map(({ id: _, ...row }) => row),
    )
  )
    return false;
  const ids = new Map(purchase.items.map(({ key, id }) => [key, id]));
  if (ids.size > 0) await tx.item.deleteMany({ where: { purchaseId } });
  await tx.item.createMany({ data: wanted.map((item) => ({ ...item, id: ids.get(item.key) })) });
  return true;
}

/** A purchase's items as one JSON value, for a query that cannot afford a second one. */
export const itemsSql = (purchaseId: Prisma.Sql): Prisma.Sql => Prisma.sql`(
  SELECT COALESCE(json_agg(json_build_object('name', name, 'price', price, 'currency', currency) ORDER BY position), '[]')
  FROM "Item" WHERE "purchaseId" = ${purchaseId})`;
