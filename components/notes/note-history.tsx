"use client";

import { History } from "lucide-react";
import { useState } from "react";
import useSWR from "swr";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import { Sheet } from "@/components/ui/sheet";
import { Skeleton, SkeletonList } from "@/components/ui/skeleton";
import { TimeAgo } from "@/components/ui/time-ago";
import type { StoredNote } from "@/lib/features/notes";
import type { NoteAuthor } from "@/lib/platform/db/generated/client";
import { putNote } from "./put-note";

const AUTHORS: Record<NoteAuthor, string> = {
  starter: "The starter",
  user: "Saved by you",
  file: "Edited on disk",
  keepsake: "Noted by Keepsake",
};

interface Version {
  revision: number;
  author: NoteAuthor;
  createdAt: string;
}

interface HistoryProps {
  note: StoredNote;
  hasUnsavedText: boolean;
  onRestore(): void;
}

export function NoteHistory({ note, hasUnsavedText, onRestore }: HistoryProps) {
  const [open, setOpen] = useState(false);
  const close = () => {
    onRestore();
    setOpen(false);
  };
  return (
    <Sheet
      title={`History of ${note.name}`}
      description="Restoring adds a version, so nothing that you have saved is lost."
      open={open}
      onOpenChange={setOpen}
      trigger={
        <Button variant="ghost" className="ml-auto">
          <History />
          History
        </Button>
      }
    >
      <Versions note={note} hasUnsavedText={hasUnsavedText} onRestore={close} />
    </Sheet>
  );
}

function Versions(props: HistoryProps) {
  const { note } = props;
  const { data, error } = useSWR<{ items: Version[] }, Error>([note.name, note.revision], () =>
    api(`/api/notes/${note.name}/versions`),
  );
  const [opened, setOpened] = useState<number[]>([]);
  if (error) return <Notice tone="danger">{error.message}</Notice>;
  if (!data) return <SkeletonList rows={3} />;
  if (data.items.length === 0) return <p className="text-muted">This note has not been changed yet.</p>;

  return data.items.map(({ revision, author, createdAt }) => (
    <Disclosure
      key={revision}
      onToggle={() => setOpened((all) => [...all, revision])}
      summary={
        <span className="flex flex-1 items-center gap-2">
          {AUTHORS[author]}
          {revision === note.revision && <Badge tone="accent">Current</Badge>}
          <span className="ml-auto font-normal text-subtle">
            <TimeAgo date={createdAt} />
          </span>
        </span>
      }
    >
      {opened.includes(revision) && <VersionText {...props} revision={revision} />}
    </Disclosure>
  ));
}

function VersionText({ note, revision, hasUnsavedText, onRestore }: HistoryProps & { revision: number }) {
  const { data, error } = useSWR<{ content: string }, Error>(
    `/api/notes/${note.name}/versions/${revision}`,
    api,
  );
  const restore = useAction((content: string) => putNote(note.name, content, note.revision), {
    success: "Restored",
    onSuccess: onRestore,
  });
  if (error) return <Notice tone="danger">{error.message}</Notice>;
  if (!data) return <Skeleton className="h-24" />;

  return (
    <div className="mb-3 space-y-2">
      <pre className="rounded-lg border bg-canvas p-3 font-mono text-[0.8125rem] whitespace-pre-wrap wrap-anywhere">
        {data.content}
      </pre>
      {data.content !== note.content &&
        (hasUnsavedText ? (
          <ConfirmDialog
            title="Discard your unsaved text?"
            description={`What you have typed in ${note.name} is not saved, and restoring replaces it. To keep it in the history, cancel and save first.`}
            confirmLabel="Discard and restore"
            onConfirm={() => restore.run(data.content)}
            trigger={<Button size="sm">Restore this version</Button>}
          />
        ) : (
          <Button size="sm" pending={restore.pending} onClick={() => restore.run(data.content)}>
            Restore this version
          </Button>
        ))}
    </div>
  );
}
