"use client";

import { Undo2 } from "lucide-react";
import Link from "next/link";
import { ReadAgainButton, StatusBadge } from "@/components/purchases/mail-status";
import { usePurchaseActions } from "@/components/purchases/use-purchase-actions";
import { ActionRow } from "@/components/ui/action-row";
import { Button } from "@/components/ui/button";
import { TimeAgo } from "@/components/ui/time-ago";
import type { SourceView } from "@/lib/features/purchases/contract";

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
    <ActionRow
      title={
        <>
          <Link href={`/purchases?view=mail&mail=${id}`} className="hover:underline">
            {title}
          </Link>
          <StatusBadge status={fate} />
        </>
      }
      hint={
        <>
          {reason && <p className="text-muted">{reason}</p>}
          <p>
            {watchedFile ? `${watchedFile}, from the watched folder` : from || "Unknown sender"} ·{" "}
            <TimeAgo date={sentAt} />
          </p>
        </>
      }
    >
      {fate === "failed" && <ReadAgainButton mail={source} size="sm" />}
      {/* With a reason it only adds to another document's purchase, which must not go with it. */}
      {purchaseId && !reason && <UndoButton purchaseId={purchaseId} title={title} />}
    </ActionRow>
  );
}
