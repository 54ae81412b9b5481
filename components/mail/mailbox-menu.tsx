"use client";

import { useState } from "react";
import { toast } from "sonner";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import type { MailboxStatus } from "@/lib/features/mail/contract";
import { DEFAULT_MONTHS, PeriodSelect } from "./period-select";

const NOT_REVOKED =
  "Disconnected, but Google could not be told. Remove Keepsake at myaccount.google.com/connections.";

export function MailboxMenu({ mailbox, onSync }: { mailbox: MailboxStatus; onSync: () => void }) {
  const path = `/api/mailboxes/${mailbox.id}`;
  const [dialog, setDialog] = useState<"backfill" | "disconnect" | null>(null);
  const [months, setMonths] = useState(DEFAULT_MONTHS);
  const backfill = useAction(() => api(`${path}/backfill`, { body: { months } }));
  const stop = useAction(() => api(`${path}/backfill`, { method: "DELETE" }), { success: "Stopped" });
  const disconnect = useAction(() => api<{ revoked: boolean }>(path, { method: "DELETE" }), {
    onSuccess: ({ revoked }) =>
      revoked ? toast.success("Disconnected") : toast.warning(NOT_REVOKED, { duration: 20_000 }),
  });

  return (
    <>
      <Menu label={`Actions for ${mailbox.address}`}>
        {mailbox.health !== "reconnect" && (
          <>
            <MenuItem onSelect={onSync}>Sync now</MenuItem>
            {mailbox.backfill?.isRunning ? (
              <MenuItem onSelect={() => stop.run()}>Stop fetching past mail</MenuItem>
            ) : (
              <MenuItem onSelect={() => setDialog("backfill")}>Fetch past mail…</MenuItem>
            )}
            <MenuSeparator />
          </>
        )}
        <MenuItem danger onSelect={() => setDialog("disconnect")}>
          Disconnect…
        </MenuItem>
      </Menu>
      <ConfirmDialog
        open={dialog === "backfill"}
        onOpenChange={() => setDialog(null)}
        title="Fetch past mail"
        description="Mail that is already here is not fetched again."
        variant="primary"
        confirmLabel="Fetch"
        onConfirm={backfill.run}
      >
        <PeriodSelect value={months} onChange={setMonths} />
      </ConfirmDialog>
      <ConfirmDialog
        open={dialog === "disconnect"}
        onOpenChange={() => setDialog(null)}
        title="Disconnect this mailbox?"
        description={`Keepsake gives up its access to ${mailbox.address}. Your purchases and cards stay.`}
        confirmLabel="Disconnect"
        onConfirm={disconnect.run}
      />
    </>
  );
}
