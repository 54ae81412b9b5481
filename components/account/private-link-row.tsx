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
      hint="Keepsake prints it at every start. Anyone who has it is you."
      below={link && <CopyField value={link} label="new private link" />}
    >
      <ConfirmDialog
        title="Replace your private link?"
        description="The old link stops working, and every other browser is signed out."
        confirmLabel="Replace link"
        onConfirm={replace.run}
        trigger={<Button size="sm">Replace</Button>}
      />
    </ActionRow>
  );
}
