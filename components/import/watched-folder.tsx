"use client";

import { type ReactNode, useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { ActionRow } from "@/components/ui/action-row";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { countOf } from "@/lib/base/counts";
import type { WatchedFolderView } from "@/lib/features/imports/contract";

const ROUTE = "/api/import/folder";

function FolderDialog({ trigger, stored }: { trigger: ReactNode; stored: string }) {
  const [path, setPath] = useState(stored);
  const watch = useAction(() => api(ROUTE, { method: "PUT", body: { path } }), {
    success: "Watching the folder",
    inlineError: true,
  });
  return (
    <ConfirmDialog
      trigger={trigger}
      title="Watch a folder"
      description="What is in it now is imported, and then whatever you save there. Its subfolders are left alone, and no file is changed or deleted."
      confirmLabel="Watch"
      variant="primary"
      disabled={!path.trim()}
      onConfirm={watch.run}
    >
      <Field label="Folder" hint="Its full path, on the machine that runs Keepsake." error={watch.error}>
        <Input
          value={path}
          onChange={({ target }) => setPath(target.value)}
          placeholder="~/Documents/Receipts"
          autoCapitalize="off"
          spellCheck={false}
        />
      </Field>
    </ConfirmDialog>
  );
}

export function WatchedFolderRow({ folder: { path, problem, waiting } }: { folder: WatchedFolderView }) {
  const stop = useAction(() => api(ROUTE, { method: "DELETE" }), { success: "No longer watching" });
  return (
    <ActionRow
      title={
        <>
          Watched folder
          {path && (
            <Badge tone={problem ? "danger" : "positive"}>{problem ? "Not readable" : "Watching"}</Badge>
          )}
        </>
      }
      hint={
        <>
          <p>{path ?? "Whatever you save into one folder is imported."}</p>
          {problem && <p className="text-danger">{problem}</p>}
          {waiting > 0 && <p className="tabular-nums">{countOf(waiting, "file")} to go.</p>}
        </>
      }
    >
      {path && (
        <Button size="sm" variant="ghost" pending={stop.pending} onClick={() => stop.run()}>
          Stop watching
        </Button>
      )}
      <FolderDialog
        stored={path ?? ""}
        trigger={<Button size="sm">{path ? "Change" : "Choose a folder"}</Button>}
      />
    </ActionRow>
  );
}
