"use client";

import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { CardRow } from "@/components/ui/card";
import { Progress } from "@/components/ui/progress";
import { TimeAgo } from "@/components/ui/time-ago";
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
    <CardRow className="items-start">
      <div className="min-w-0 flex-1 space-y-1.5">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <p className="min-w-0 truncate font-medium">{address}</p>
          <Badge tone={HEALTH[health].tone}>{HEALTH[health].label}</Badge>
        </div>
        <p className="text-[0.8125rem] text-subtle">
          {kind === "gmail" ? "Gmail" : "IMAP"}
          {lastSyncedAt && (
            <>
              {" · Synced "}
              <TimeAgo date={lastSyncedAt} />
              {` · Mail since ${formatDay(coveredFrom.slice(0, 10))}`}
            </>
          )}
        </p>
        {backfill && <BackfillProgress {...backfill} />}
        {problem && <p className="text-[0.8125rem] text-danger">{problem}</p>}
        {health === "reconnect" && <ReconnectButton mailbox={mailbox} />}
        {health === "failing" && (
          <Button size="sm" pending={sync.pending} onClick={() => sync.run()}>
            Try again
          </Button>
        )}
      </div>
      <MailboxMenu mailbox={mailbox} onSync={() => sync.run()} />
    </CardRow>
  );
}

function BackfillProgress({ total, checked, kept, isRunning }: NonNullable<MailboxStatus["backfill"]>) {
  const [all, done, found] = [total, checked, kept].map((count) => count.toLocaleString("en-US"));
  return (
    <>
      {isRunning && <Progress label="Past mail checked" value={total > 0 ? checked : null} max={total} />}
      <p className="text-[0.8125rem] text-muted tabular-nums">
        {total === 0 ? "Listing past mail…" : `Past mail: ${done} of ${all} checked, ${found} kept.`}
      </p>
    </>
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
