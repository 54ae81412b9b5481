"use client";

import { Check } from "lucide-react";
import Link from "next/link";
import { ActionRow } from "@/components/ui/action-row";
import { Button } from "@/components/ui/button";
import { formatDay } from "@/lib/base/dates";
import type { Purchase } from "@/lib/features/purchases/contract";
import { PurchaseAmount } from "./purchase-amount";
import { usePurchaseActions } from "./use-purchase-actions";

/** A receipt that waits for a yes, settled in one action. Goes in a CardList. */
export function UnsureReceiptRow({ purchase }: { purchase: Purchase }) {
  const { confirm, remove } = usePurchaseActions(purchase.id);
  const href = `/purchases?view=review&purchase=${purchase.id}`;
  if (confirm.isAnswered || remove.isAnswered) return null;
  return (
    <ActionRow
      title={
        <>
          <Link href={href} scroll={false} className="hover:underline">
            {purchase.merchant}
          </Link>
          <PurchaseAmount purchase={purchase} className="font-normal" />
        </>
      }
      hint={`${formatDay(purchase.date)} · ${purchase.doubt}`}
    >
      <Button size="sm" variant="ghost" onClick={() => remove.run()}>
        Not a purchase
      </Button>
      {purchase.amount === null ? (
        <Button size="sm" asChild>
          <Link href={href} scroll={false}>
            Enter the total
          </Link>
        </Button>
      ) : (
        <Button size="sm" onClick={() => confirm.run()}>
          <Check />
          Looks right
        </Button>
      )}
    </ActionRow>
  );
}
