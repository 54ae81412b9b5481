"use client";

import { useState } from "react";
import { toast } from "sonner";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { forgetUploads } from "@/components/import/uploads";
import { ActionRow } from "@/components/ui/action-row";
import { Button } from "@/components/ui/button";
import { CardList } from "@/components/ui/card";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { DELETE_PHRASE, type Deletion } from "@/lib/features/account/contract";

const UNTIL_CLOSED = { duration: Number.POSITIVE_INFINITY, closeButton: true };

/** A toast, because anyone but the owner is on the sign-in page by now. */
function warnOfLeftovers({ notRevoked, isScrubPending }: Deletion): void {
  if (isScrubPending)
    toast.warning(
      "The deleted data is not overwritten yet. Keepsake tries again every ten minutes.",
      UNTIL_CLOSED,
    );
  if (notRevoked.length === 0) return;
  toast.warning(
    `Keepsake could not end its access to ${notRevoked.join(" and ")}. Remove it at myaccount.google.com/connections.`,
    UNTIL_CLOSED,
  );
}

export function DeleteAccount({ isOwner }: { isOwner: boolean }) {
  const [typed, setTyped] = useState("");
  const remove = useAction(
    () => {
      forgetUploads();
      return api<Deletion>("/api/account", { method: "DELETE", body: { confirm: DELETE_PHRASE } });
    },
    {
      success: "Everything is deleted",
      onSuccess: warnOfLeftovers,
    },
  );
  const afterwards = isOwner ? "You stay signed in, to an empty Keepsake." : "You are signed out.";
  return (
    <CardList>
      <ActionRow
        title="Delete your account"
        hint={`Removes your mail, bank rows, memories, cards, notes, tokens and backups, and ends access to Gmail. ${afterwards}`}
      >
        <ConfirmDialog
          title="Delete everything?"
          description="This cannot be undone, and erases your backups too. Download an archive or a backup first if you may want any of it back."
          confirmLabel="Delete everything"
          disabled={typed.trim().toLowerCase() !== DELETE_PHRASE}
          onConfirm={remove.run}
          onOpenChange={() => setTyped("")}
          trigger={
            <Button size="sm" variant="danger">
              Delete…
            </Button>
          }
        >
          <Field label={`Type “${DELETE_PHRASE}” to confirm`}>
            <Input
              autoFocus
              autoComplete="off"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          </Field>
        </ConfirmDialog>
      </ActionRow>
    </CardList>
  );
}
