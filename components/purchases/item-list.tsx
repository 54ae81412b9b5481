import type { ReactNode } from "react";
import { ItemDatesLine } from "@/components/alerts/item-dates";
import { Amount } from "@/components/ui/amount";
import { moneyOf } from "@/lib/base/money";
import type { PurchaseItem } from "@/lib/catalog/item";

function ItemRow({
  item,
  currency,
  children,
}: {
  item: PurchaseItem;
  currency: string;
  children: ReactNode;
}) {
  const { name, quantity, price, size, color, variant, notes } = item;
  const attributes = [size && `Size ${size}`, color, variant, notes].filter(Boolean).join(" · ");
  return (
    <li className="flex items-baseline gap-4 py-2.5">
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p>{name}</p>
        {attributes && <p className="text-[0.8125rem] text-subtle">{attributes}</p>}
        {children}
      </div>
      <p className="shrink-0 tabular-nums">
        {quantity !== 1 && <span className="text-subtle">{quantity} × </span>}
        {price !== null && <Amount money={moneyOf({ amount: price, currency })} />}
      </p>
    </li>
  );
}

export function ItemList({
  purchaseId,
  items,
  currency,
}: {
  purchaseId: string;
  items: PurchaseItem[];
  currency: string;
}) {
  if (items.length === 0) return null;
  return (
    <section className="space-y-2">
      <h3 className="eyebrow">{items.length === 1 ? "Item" : `${items.length} items`}</h3>
      <ul className="divide-y border-y">
        {items.map((item, index) => (
          <ItemRow key={index} item={item} currency={currency}>
            <ItemDatesLine purchaseId={purchaseId} position={index} />
          </ItemRow>
        ))}
      </ul>
    </section>
  );
}
