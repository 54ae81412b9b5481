"use client";

import { Undo2 } from "lucide-react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { ActionRow } from "@/components/ui/action-row";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Disclosure } from "@/components/ui/disclosure";
import { TimeAgo } from "@/components/ui/time-ago";
import { countOf, formatCount } from "@/lib/base/counts";
import { describeOrders, type OrderImport, type OrderUndo } from "@/lib/features/documents/contract";
import { skippedOrderRows } from "@/lib/features/imports/contract";

const describeUndo = ({ removed, kept }: OrderUndo) =>
  `Removed ${countOf(removed, "order or refund", "orders and refunds")}.${kept > 0 ? ` Kept ${formatCount(kept)} that another import holds.` : ""}`;

export function OrderImportRow({ item }: { item: OrderImport }) {
  const { id, name, importedAt, skipped } = item;
  const undo = useAction(() => api<OrderUndo>(`/api/purchases/imports/${id}`, { method: "DELETE" }), {
    success: describeUndo,
  });
  return (
    <ActionRow
      title={name}
      hint={
        <>
          <p className="text-muted">{describeOrders(item)}</p>
          <p>
            Amazon&apos;s order history · imported <TimeAgo date={importedAt} />
          </p>
          {skipped.length > 0 && (
            <Disclosure summary="What could not be read">
              <p className="whitespace-pre-line wrap-anywhere">{skippedOrderRows(item).join("\n")}</p>
            </Disclosure>
          )}
        </>
      }
    >
      <ConfirmDialog
        trigger={
          <Button size="sm" aria-label={`Undo the import of ${name}`}>
            <Undo2 aria-hidden /> Undo
          </Button>
        }
        title="Undo this import?"
        description="Its purchases go, with your edits of them. Any that a mail or another import also holds stay, and so do their bank charges."
        confirmLabel="Undo import"
        onConfirm={undo.run}
      />
    </ActionRow>
  );
}
