"use client";

import { Download } from "lucide-react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { ActionRow } from "@/components/ui/action-row";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { CardList } from "@/components/ui/card";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Notice } from "@/components/ui/notice";
import { inMegabytes, MEGABYTE } from "@/lib/base/bytes";
import type { Backup, BackupList } from "@/lib/features/account/contract";

const KINDS = { daily: "Daily", "before-upgrade": "Before an upgrade" };

const sizeOf = (bytes: number) => (bytes < MEGABYTE ? `${Math.ceil(bytes / 1024)} KB` : inMegabytes(bytes));

export function Backups({ items, failure, timeZone }: BackupList & { timeZone: string }) {
  const [newest] = items;
  return (
    <div className="space-y-3">
      {failure && (
        <Notice tone="danger" title="The last backup failed">
          {failure} Keepsake tries again every hour.
        </Notice>
      )}
      {newest?.isIncomplete && <IncompleteNotice backup={newest} />}
      <CardList>
        {items.map((backup) => (
          <BackupRow key={backup.name} backup={backup} timeZone={timeZone} />
        ))}
        {!newest && (
          <ActionRow title="None yet" hint="The first is made within an hour of your first data." />
        )}
      </CardList>
    </div>
  );
}

function BackupRow({ backup, timeZone }: { backup: Backup; timeZone: string }) {
  const { name, kind, madeAt, bytes, isIncomplete } = backup;
  const time = new Date(madeAt).toLocaleString("en-US", {
    dateStyle: "medium",
    timeStyle: "short",
    timeZone,
  });
  return (
    <ActionRow
      title={
        <>
          {/* Node and browsers put different spaces and words between the day and the time. */}
          <time suppressHydrationWarning dateTime={madeAt}>
            {time}
          </time>
          {isIncomplete && <Badge tone="warning">Incomplete</Badge>}
        </>
      }
      hint={`${KINDS[kind]} · ${sizeOf(bytes)}`}
    >
      <Button asChild size="sm">
        <a href={`/api/backups/${name}`} download>
          <Download />
          Download<span className="sr-only"> {name}</span>
        </a>
      </Button>
    </ActionRow>
  );
}

function IncompleteNotice({ backup }: { backup: Backup }) {
  const accept = useAction(() => api(`/api/backups/${backup.name}/accept`, { method: "POST" }));
  return (
    <Notice
      tone="warning"
      title="Some of your data is missing"
      action={
        <ConfirmDialog
          title="Go on without it?"
          description="New backups will replace the ones that still hold it."
          confirmLabel="Go on without it"
          onConfirm={accept.run}
          trigger={<Button size="sm">Go on without it…</Button>}
        />
      }
    >
      The newest backup lacks records that nobody deleted, so the database may be damaged. The good backups
      are kept. To go back, download the newest of them, then delete everything and restore it.
    </Notice>
  );
}
