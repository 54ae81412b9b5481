"use client";

import { Undo2 } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { useAnswer } from "@/components/hooks/use-answer";
import { ActionRow } from "@/components/ui/action-row";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { formatDay } from "@/lib/base/dates";
import type { Purchase } from "@/lib/features/purchases/contract";
import { PurchaseAmount } from "./purchase-amount";
import { editPurchase } from "./use-purchase-actions";

export function DeletedPurchaseRow({ purchase }: { purchase: Purchase }) {
  const { id, merchant, date, description } = purchase;
  const [isAsking, setAsking] = useState(false);
  const restore = useAnswer(() => editPurchase(id, { deleted: false }), {
    success: "Purchase restored",
    undo: () => editPurchase(id, { deleted: true }),
  });
  const erase = useAction(() => api(`/api/purchases/${id}/erase`, { method: "POST" }), {
    success: "Erased for good",
  });
  if (restore.isAnswered) return null;
  return (
    <ActionRow
      title={
        <>
          {merchant}
          <PurchaseAmount purchase={purchase} className="font-normal" />
        </>
      }
      hint={`${formatDay(date)} · ${description}`}
    >
      <Button size="sm" variant="ghost" onClick={() => setAsking(true)}>
        Erase for good
      </Button>
      <Button size="sm" onClick={() => restore.run()}>
        <Undo2 />
        Restore
      </Button>
      <ConfirmDialog
        open={isAsking}
        onOpenChange={setAsking}
        title="Erase this purchase for good?"
        description={`Its mail from ${merchant} goes too, with all that was read from it, and no sync or import will bring it back. Automatic backups hold a copy until they age out. Your own mailbox is not touched.`}
        confirmLabel="Erase for good"
        onConfirm={() => erase.run()}
      />
    </ActionRow>
  );
}
