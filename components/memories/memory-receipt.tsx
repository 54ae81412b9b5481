import { Amount } from "@/components/ui/amount";
import type { MemoryDetail } from "@/lib/memories/contract";
import type { PurchaseItem } from "@/lib/purchases/item";
import { moneyOf } from "./requests";

function Item({ item, currency }: { item: PurchaseItem; currency: string }) {
  const details = [item.size, item.color, item.variant, item.notes].filter(Boolean).join(" · ");
  return (
    <li className="flex items-baseline justify-between gap-4 py-2">
      <div className="min-w-0">
        <p className="line-clamp-3 wrap-anywhere">{item.name}</p>
        {details && <p className="text-[0.8125rem] text-subtle">{details}</p>}
      </div>
      <p className="whitespace-nowrap text-muted tabular-nums">
        {item.quantity !== 1 && `${item.quantity} × `}
        {item.price && <Amount money={moneyOf(item.price, currency)} plain />}
      </p>
    </li>
  );
}

export function MemoryReceipt({ receipt }: { receipt: NonNullable<MemoryDetail["receipt"]> }) {
  const lines = receipt.items.map((item, line) => ({ item, line }));
  return (
    <>
      {lines.length > 0 && (
        <div>
          <h3 className="eyebrow">Items</h3>
          <ul className="mt-1 divide-y">
            {lines.map(({ item, line }) => (
              <Item key={line} item={item} currency={receipt.currency} />
            ))}
          </ul>
        </div>
      )}
      {receipt.story && (
        <div>
          <h3 className="eyebrow">The story</h3>
          <p className="mt-2 leading-relaxed wrap-anywhere text-muted">{receipt.story}</p>
        </div>
      )}
    </>
  );
}
