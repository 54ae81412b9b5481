"use client";

import { Check } from "lucide-react";
import Link from "next/link";
import { Button } from "@/components/ui/button";
import { CardRow } from "@/components/ui/card";
import { formatDay } from "@/lib/dates";
import type { Purchase } from "@/lib/purchases/contract";
import { PurchaseAmount } from "./purchase-amount";
import { usePurchaseActions } from "./use-purchase-actions";

/** A receipt that waits for a yes, settled in one action. Goes in a CardList. */
export function UnsureReceiptRow({ purchase }: { purchase: Purchase }) {
  const { confirm, remove } = usePurchaseActions(purchase.id);
  const href = `/purchases?view=review&purchase=${purchase.id}`;
  return (
    <CardRow className="flex-wrap">
      <div className="min-w-0 flex-1 basis-56">
        <p className="flex items-baseline gap-2">
          <Link href={href} scroll={false} className="min-w-0 truncate font-medium hover:underline">
            {purchase.merchant}
          </Link>
          <PurchaseAmount purchase={purchase} />
        </p>
        <p className="text-[0.8125rem] text-subtle">
          {formatDay(purchase.date)} · {purchase.doubt}
        </p>
      </div>
      <div className="flex gap-2">
        <Button size="sm" variant="ghost" pending={remove.pending} onClick={() => remove.run()}>
          Not a purchase
        </Button>
        {purchase.amount === null ? (
          <Button size="sm" asChild>
            <Link href={href} scroll={false}>
              Enter the total
            </Link>
          </Button>
        ) : (
          <Button size="sm" pending={confirm.pending} onClick={() => confirm.run()}>
            <Check />
            Looks right
          </Button>
        )}
      </div>
    </CardRow>
  );
}
