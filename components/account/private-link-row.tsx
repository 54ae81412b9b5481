"use client";

import { useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { ActionRow } from "@/components/ui/action-row";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { CopyField } from "@/components/ui/copy-field";

export function PrivateLinkRow() {
  const [link, setLink] = useState<string | null>(null);
  const replace = useAction(() => api<{ link: string }>("/api/account/link", { method: "POST" }), {
    onSuccess: (reply) => setLink(reply.link),
  });
  return (
    <ActionRow
      title="Private link"
      hint="Anyone who has it is you. Keepsake prints it only to a terminal; replace it to get one that you can save."
      below={link && <CopyField value={link} label="new private link" />}
    >
      <ConfirmDialog
        title="Replace your private link?"
        description="Every earlier link stops working, and every other browser is signed out."
        confirmLabel="Replace link"
        onConfirm={replace.run}
        trigger={<Button size="sm">Replace</Button>}
      />
    </ActionRow>
  );
}
