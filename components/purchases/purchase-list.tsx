"use client";

import { CardList, CardRow } from "@/components/ui/card";
import { formatDay } from "@/lib/base/dates";
import type { Purchase } from "@/lib/features/purchases/contract";
import { DeletedPurchaseRow } from "./deleted-purchase-row";
import { PurchaseAmount } from "./purchase-amount";
import { PurchaseBadges } from "./purchase-badges";
import { UnsureReceiptRow } from "./unsure-receipt-row";
import { useLocation } from "./use-location";

function summaryOf({ items, description, orderId }: Purchase): string {
  if (items.length === 0)
    return /^(?:Purchase|Refund) from /.test(description) && orderId ? `No. ${orderId}` : description;
  return items.map(({ name, quantity }) => (quantity === 1 ? name : `${quantity} × ${name}`)).join(" · ");
}

function PurchaseRow({ purchase }: { purchase: Purchase }) {
  const [, go] = useLocation();
  return (
    <CardRow className="hover:bg-sunken/50">
      <time dateTime={purchase.date} className="w-9 shrink-0 text-center leading-tight">
        <span className="block font-display text-xl">{formatDay(purchase.date, { day: "numeric" })}</span>
        <span className="block text-xs text-subtle">{formatDay(purchase.date, { weekday: "short" })}</span>
      </time>
      <div className="min-w-0 flex-1">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-0.5">
          <button
            type="button"
            className="min-w-0 truncate text-left font-medium after:absolute after:inset-0"
            onClick={() => go({ purchase: purchase.id })}
          >
            {purchase.merchant}
          </button>
          <PurchaseBadges purchase={purchase} />
        </div>
        <p className="line-clamp-2 text-[0.8125rem] wrap-anywhere text-subtle sm:line-clamp-1">
          {summaryOf(purchase)}
        </p>
      </div>
      <PurchaseAmount purchase={purchase} className="font-medium" />
    </CardRow>
  );
}

export function PurchaseList({ purchases }: { purchases: Purchase[] }) {
  const [{ view }] = useLocation();
  const monthOf = ({ date }: Purchase) => formatDay(date, { month: "long", year: "numeric" });
  return [...new Set(purchases.map(monthOf))].map((month) => (
    <section key={month} className="space-y-2">
      <h2 className="eyebrow px-1">{month}</h2>
      <CardList>
        {purchases
          .filter((purchase) => monthOf(purchase) === month)
          .map((purchase) =>
            purchase.status === "deleted" ? (
              <DeletedPurchaseRow key={purchase.id} purchase={purchase} />
            ) : view === "review" && purchase.status === "review" ? (
              <UnsureReceiptRow key={purchase.id} purchase={purchase} />
            ) : (
              <PurchaseRow key={purchase.id} purchase={purchase} />
            ),
          )}
      </CardList>
    </section>
  ));
}
