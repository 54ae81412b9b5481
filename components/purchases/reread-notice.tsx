"use client";

import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Notice } from "@/components/ui/notice";
import { countOf } from "@/lib/base/counts";
import { formatMoney } from "@/lib/base/money";
import type { RereadOffer } from "@/lib/features/documents/contract";

function costOf({ isPaid, costUsd }: RereadOffer): string {
  if (!isPaid) return "Your model costs nothing to call.";
  if (costUsd === null) return "Your provider charges for each, at a price that Keepsake doesn't know.";
  return `That should cost about ${formatMoney({ minor: Math.ceil(costUsd * 100), currency: "USD" })}.`;
}

export function RereadNotice({ offer }: { offer: RereadOffer }) {
  const reread = useAction(() => api("/api/purchases/reread", { method: "POST" }), {
    success: "Reading them again",
  });
  const mails = countOf(offer.count, "mail");
  return (
    <Notice
      action={
        <ConfirmDialog
          trigger={<Button size="sm">Read with the model</Button>}
          title={`Read ${mails} again?`}
          description={`${costOf(offer)} Your corrections are kept.`}
          confirmLabel="Read again"
          variant="primary"
          onConfirm={reread.run}
        />
      }
    >
      The built-in reader read {mails} before you set a model.
    </Notice>
  );
}
