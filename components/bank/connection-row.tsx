"use client";

import { Unplug } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { ActionRow } from "@/components/ui/action-row";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Menu, MenuItem } from "@/components/ui/menu";
import { Progress } from "@/components/ui/progress";
import { TimeAgo } from "@/components/ui/time-ago";
import { type ConnectionView, PROVIDERS } from "@/lib/features/bank/contract";
import { SyncedAccount } from "./synced-account";
import { TokenDialog } from "./token-dialog";

const HEALTH = {
  ok: { tone: "positive", label: "Connected" },
  syncing: { tone: "accent", label: "Syncing" },
  failing: { tone: "warning", label: "Has a problem" },
  reconnect: { tone: "danger", label: "No access" },
} as const;

function Standing({ provider, health, problems, lastSyncedAt, accounts }: ConnectionView) {
  const { name, accountUrl } = PROVIDERS[provider];
  const banks = [...new Set(accounts.map(({ institution }) => institution))].filter(Boolean).join(", ");
  return (
    <>
      <p>
        {banks && `${banks} · `}
        {lastSyncedAt ? (
          <>
            Synced <TimeAgo date={lastSyncedAt} />
          </>
        ) : (
          "Not synced yet"
        )}
      </p>
      {problems.map((problem) => (
        <p key={problem} className="text-danger">
          {problem}
        </p>
      ))}
      {(health === "failing" || (health === "ok" && lastSyncedAt && accounts.length === 0)) && (
        <p>
          Your banks, their sign-ins and your subscription are{" "}
          <a href={accountUrl} target="_blank" rel="noreferrer" className="link">
            at {name}
          </a>
          .
        </p>
      )}
    </>
  );
}

/** A bank connection's health, with the one action that mends it when it is broken. */
export function ConnectionRow({
  connection,
  listsAccounts,
}: {
  connection: ConnectionView;
  listsAccounts?: boolean;
}) {
  const { id, provider, health, accounts } = connection;
  const { name } = PROVIDERS[provider];
  const [isLeaving, setIsLeaving] = useState(false);
  const sync = useAction(() => api(`/api/bank/connections/${id}/sync`, { method: "POST" }), {
    success: "Looking for new transactions",
  });
  const disconnect = useAction(() => api(`/api/bank/connections/${id}`, { method: "DELETE" }), {
    success: "Disconnected",
  });
  const showsAccounts = listsAccounts && accounts.length > 0;
  return (
    <ActionRow
      title={
        <>
          {name}
          <Badge tone={HEALTH[health].tone}>{HEALTH[health].label}</Badge>
        </>
      }
      hint={<Standing {...connection} />}
      below={
        (health === "syncing" || showsAccounts) && (
          <div className="space-y-3">
            {health === "syncing" && <Progress label="Syncing" />}
            {showsAccounts && (
              <ul aria-label={`Accounts at ${name}`} className="divide-y border-t">
                {accounts.map((account) => (
                  <SyncedAccount key={account.id} account={account} />
                ))}
              </ul>
            )}
          </div>
        )
      }
    >
      {health === "reconnect" ? (
        <TokenDialog connectionId={id} trigger={<Button size="sm">Reconnect</Button>} />
      ) : (
        <Button size="sm" pending={sync.pending} disabled={health === "syncing"} onClick={() => sync.run()}>
          Sync now
        </Button>
      )}
      <Menu label={`More for ${name}`}>
        <MenuItem danger onSelect={() => setIsLeaving(true)}>
          <Unplug /> Disconnect
        </MenuItem>
      </Menu>
      <ConfirmDialog
        open={isLeaving}
        onOpenChange={setIsLeaving}
        title={`Disconnect ${name}?`}
        description={`Your transactions stay, and no new ones come. Keepsake forgets its access; disable it at ${name} too.`}
        confirmLabel="Disconnect"
        onConfirm={disconnect.run}
      />
    </ActionRow>
  );
}
