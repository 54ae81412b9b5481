"use client";

import { useEffect } from "react";
import { usePoll } from "@/components/hooks/use-poll";
import { Button } from "@/components/ui/button";
import { CardList } from "@/components/ui/card";
import { Progress } from "@/components/ui/progress";
import { countOf } from "@/lib/base/counts";
import { type ImportStatus, MAX_STATUSES_ASKED } from "@/lib/features/documents/contract";
import { UploadRow } from "./upload-row";
import { clearFinished, isActive, isFinished, noteStatuses, type Upload } from "./uploads";

const MAX_ROWS = 50;
const FATE_POLL_MS = 1_000;

function urgencyOf({ state }: Upload): number {
  if (state.step === "done") return state.status?.fate === "failed" ? 1 : 2;
  return { sending: 0, asking: 1, failed: 1, queued: 3 }[state.step];
}

function unreadMailId({ state }: Upload): string[] {
  if (state.step !== "done" || state.result.type !== "email") return [];
  return ["waiting", "held"].includes(state.status?.fate ?? "waiting") ? [state.result.id] : [];
}

export function UploadList({ uploads }: { uploads: Upload[] }) {
  // A long list shows what needs a look first. A short one keeps still.
  const ordered =
    uploads.length > MAX_ROWS ? uploads.toSorted((a, b) => urgencyOf(a) - urgencyOf(b)) : uploads;
  const finished = uploads.filter((upload) => !isActive(upload)).length;
  const isBusy = finished < uploads.length;

  const ids = isBusy ? [] : ordered.flatMap(unreadMailId).slice(0, MAX_STATUSES_ASKED);
  const asked = ids.join();
  const { data } = usePoll<{ items: ImportStatus[] }>(asked ? `/api/import/fates?ids=${asked}` : null, {
    every: FATE_POLL_MS,
  });
  useEffect(() => data && noteStatuses(asked.split(","), data.items), [asked, data]);

  return (
    <div className="space-y-2">
      <div className="flex min-h-8 items-center justify-between gap-4">
        <p role="status" className="shrink-0 text-[0.8125rem] text-muted tabular-nums">
          {isBusy ? `Importing ${finished + 1} of ${uploads.length}` : countOf(uploads.length, "file")}
        </p>
        {isBusy && uploads.length > 1 && (
          <Progress label="Files imported" value={finished} max={uploads.length} className="flex-1" />
        )}
        {!isBusy && uploads.some(isFinished) && (
          <Button variant="ghost" size="sm" onClick={clearFinished}>
            Clear list
          </Button>
        )}
      </div>
      <CardList aria-label="Imported files">
        {ordered.slice(0, MAX_ROWS).map((upload) => (
          <UploadRow key={upload.id} upload={upload} />
        ))}
      </CardList>
      {uploads.length > MAX_ROWS && (
        <p className="text-[0.8125rem] text-subtle">And {countOf(uploads.length - MAX_ROWS, "more file")}.</p>
      )}
    </div>
  );
}
