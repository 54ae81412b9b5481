"use client";

import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { ActionRow } from "@/components/ui/action-row";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Progress } from "@/components/ui/progress";
import { TimeAgo } from "@/components/ui/time-ago";
import { formatCount } from "@/lib/counts";
import { formatDay } from "@/lib/dates";
import { gmailConnectPath, type MailboxStatus } from "@/lib/mail/contract";
import { ImapDialog } from "./imap-dialog";
import { MailboxMenu } from "./mailbox-menu";

const HEALTH = {
  ok: { tone: "positive", label: "Connected" },
  syncing: { tone: "accent", label: "Syncing" },
  failing: { tone: "warning", label: "Not syncing" },
  reconnect: { tone: "danger", label: "No access" },
} as const;

/** A mailbox's health, with the one action that mends it when it is broken. */
export function MailboxRow({ mailbox }: { mailbox: MailboxStatus }) {
  const { id, kind, address, health, problem, lastSyncedAt, coveredFrom, backfill } = mailbox;
  const sync = useAction(() => api(`/api/mailboxes/${id}/sync`, { method: "POST" }), {
    success: "Looking for new mail",
  });
  return (
    <ActionRow
      title={
        <>
          {address}
          <Badge tone={HEALTH[health].tone}>{HEALTH[health].label}</Badge>
        </>
      }
      hint={
        <>
          <p>
            {kind === "gmail" ? "Gmail" : "IMAP"}
            {lastSyncedAt && (
              <>
                {" · Synced "}
                <TimeAgo date={lastSyncedAt} />
                {` · Mail since ${formatDay(coveredFrom.slice(0, 10))}`}
              </>
            )}
          </p>
          {problem && <p className="text-danger">{problem}</p>}
        </>
      }
      below={backfill && <BackfillProgress {...backfill} />}
    >
      {health === "reconnect" && <ReconnectButton mailbox={mailbox} />}
      {health === "failing" && (
        <Button size="sm" pending={sync.pending} onClick={() => sync.run()}>
          Try again
        </Button>
      )}
      <MailboxMenu mailbox={mailbox} onSync={() => sync.run()} />
    </ActionRow>
  );
}

function BackfillProgress({ total, checked, kept, isRunning }: NonNullable<MailboxStatus["backfill"]>) {
  const [all, done, found] = [total, checked, kept].map(formatCount);
  return (
    <div className="space-y-1.5">
      {isRunning && <Progress label="Past mail checked" value={total > 0 ? checked : null} max={total} />}
      <p className="text-[0.8125rem] text-muted tabular-nums">
        {total === 0 ? "Listing past mail…" : `Past mail: ${done} of ${all} checked, ${found} kept.`}
      </p>
    </div>
  );
}

function ReconnectButton({ mailbox }: { mailbox: MailboxStatus }) {
  if (mailbox.kind === "imap")
    return <ImapDialog mailbox={mailbox} trigger={<Button size="sm">Reconnect</Button>} />;
  return (
    <Button asChild size="sm">
      <a href={gmailConnectPath({ address: mailbox.address })}>Reconnect</a>
    </Button>
  );
}
