"use client";

import { Undo2 } from "lucide-react";
import Link from "next/link";
import { ReadAgainButton, StatusBadge } from "@/components/purchases/mail-status";
import { usePurchaseActions } from "@/components/purchases/use-purchase-actions";
import { Button } from "@/components/ui/button";
import type { SourceView } from "@/lib/features/purchases/contract";
import { EntryRow } from "./entry-row";

function UndoButton({ purchaseId, title }: { purchaseId: string; title: string }) {
  const { remove } = usePurchaseActions(purchaseId);
  return (
    <Button
      size="sm"
      aria-label={`Undo the import of ${title}`}
      pending={remove.pending}
      onClick={() => remove.run()}
    >
      <Undo2 aria-hidden /> Undo
    </Button>
  );
}

export function DocumentRow({ source, watchedFile }: { source: SourceView; watchedFile: string | null }) {
  const { id, from, sentAt, fate, reason, purchaseId } = source;
  const title = source.subject || "No subject";
  return (
    <EntryRow
      title={
        <>
          <Link href={`/purchases?view=mail&mail=${id}`} className="hover:underline">
            {title}
          </Link>
          <StatusBadge status={fate} />
        </>
      }
      outcome={reason ?? source.summary}
      origin={`${watchedFile ? `${watchedFile}, from the watched folder` : from || "Unknown sender"} ·`}
      at={sentAt}
    >
      {fate === "failed" && <ReadAgainButton mail={source} size="sm" />}
      {/* With a reason it only adds to another document's purchase, which must not go with it. */}
      {purchaseId && !reason && <UndoButton purchaseId={purchaseId} title={title} />}
    </EntryRow>
  );
}
