"use client";

import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { ActionRow } from "@/components/ui/action-row";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Progress } from "@/components/ui/progress";
import { TimeAgo } from "@/components/ui/time-ago";
import { formatCount } from "@/lib/base/counts";
import { formatDay } from "@/lib/base/dates";
import { gmailConnectPath, type MailboxStatus } from "@/lib/features/mail/contract";
import { ImapDialog } from "./imap-dialog";
import { LeftOut } from "./left-out";
import { MailboxMenu } from "./mailbox-menu";

const HEALTH = {
  ok: { tone: "positive", label: "Connected" },
  syncing: { tone: "accent", label: "Syncing" },
  failing: { tone: "warning", label: "Not syncing" },
  paused: { tone: "warning", label: "Paused" },
  reconnect: { tone: "danger", label: "No access" },
} as const;

/** A mailbox's health, with the one action that mends it when it is broken. */
export function MailboxRow({ mailbox }: { mailbox: MailboxStatus }) {
  const { id, kind, address, health, problem, pausedUntil, lastSyncedAt, coveredFrom, backfill } = mailbox;
  const badge = HEALTH[pausedUntil ? "paused" : health];
  const isMailLeftOut = mailbox.folderProblems.length > 0 || mailbox.refused.count > 0;
  const sync = useAction(() => api(`/api/mailboxes/${id}/sync`, { method: "POST" }), {
    success: "Looking for new mail",
  });
  return (
    <ActionRow
      title={
        <>
          {address}
          <Badge tone={badge.tone}>{badge.label}</Badge>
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
          {problem && (
            <p className={pausedUntil ? "text-muted" : "text-danger"}>
              {problem}
              {pausedUntil && (
                <>
                  {" "}
                  Next try: <TimeAgo date={pausedUntil} />.
                </>
              )}
            </p>
          )}
        </>
      }
      below={
        (backfill || isMailLeftOut) && (
          <>
            {backfill && <BackfillProgress {...backfill} />}
            {isMailLeftOut && <LeftOut mailbox={mailbox} retry={sync} />}
          </>
        )
      }
    >
      {health === "reconnect" && <ReconnectButton mailbox={mailbox} />}
      {health === "failing" && !pausedUntil && (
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
