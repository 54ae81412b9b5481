"use client";

import { useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { CardRow } from "@/components/ui/card";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { CopyField } from "@/components/ui/copy-field";

export function PrivateLinkRow() {
  const [link, setLink] = useState<string | null>(null);
  const replace = useAction(() => api<{ link: string }>("/api/account/link", { method: "POST" }), {
    onSuccess: (reply) => setLink(reply.link),
  });
  return (
    <CardRow className="flex-wrap">
      <div className="min-w-48 flex-1">
        <p className="font-medium">Private link</p>
        <p className="text-[0.8125rem] text-muted">
          Keepsake prints it at every start. Anyone who has it is you.
        </p>
      </div>
      <ConfirmDialog
        title="Replace your private link?"
        description="The old link stops working, and every other browser is signed out."
        confirmLabel="Replace link"
        onConfirm={replace.run}
        trigger={<Button size="sm">Replace</Button>}
      />
      {link && <CopyField className="w-full" value={link} label="new private link" />}
    </CardRow>
  );
}
