"use client";

import { Pencil } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";

export function RenameAccount({ id, name }: { id: string; name: string }) {
  const [typed, setTyped] = useState(name);
  const rename = useAction(
    () => api(`/api/bank/accounts/${id}`, { method: "PATCH", body: { name: typed } }),
    {
      success: "Account renamed",
      inlineError: true,
    },
  );
  return (
    <ConfirmDialog
      trigger={
        <Button size="icon" variant="ghost" aria-label={`Rename ${name}`}>
          <Pencil aria-hidden />
        </Button>
      }
      title="Rename this account"
      description="Its later files still find it."
      confirmLabel="Rename"
      variant="primary"
      disabled={typed.trim() === ""}
      onOpenChange={() => setTyped(name)}
      onConfirm={rename.run}
    >
      <Field label="Name" error={rename.error}>
        <Input value={typed} maxLength={80} onChange={(event) => setTyped(event.target.value)} />
      </Field>
    </ConfirmDialog>
  );
}
