"use client";

import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { describeRemoval, type FileImportView, type ImportUndo } from "@/lib/features/documents/contract";
import { EntryRow, UndoImport, wayIn } from "./entry-row";

export function FileImportRow({ item, isWatched }: { item: FileImportView; isWatched: boolean }) {
  const { id, name, status, message, problems, mails, importedAt } = item;
  const path = `/api/imports/${id}`;
  const dismiss = useAction(() => api(path, { method: "DELETE" }));
  const isRefused = status === "failed" && mails === 0;
  return (
    <EntryRow
      title={
        <>
          {name}
          {status === "importing" && <Badge tone="accent">Importing</Badge>}
          {status === "failed" && (
            <Badge tone="danger">{isRefused ? "Not imported" : "Partly imported"}</Badge>
          )}
        </>
      }
      outcome={message}
      origin={isRefused ? "Tried" : `${mails > 0 ? "Mail" : "A file"} · ${wayIn(isWatched)}`}
      at={importedAt}
      problems={problems}
    >
      {status !== "importing" && mails > 0 && (
        <UndoImport<ImportUndo>
          name={name}
          path={path}
          warning="Its mail goes, with the purchases and cards that were read from it, and your edits of the purchases. Any that a connected mailbox or another import also holds stays, and so do bank charges."
          describe={(result) => describeRemoval(result, "mail")}
        />
      )}
      {status !== "importing" && mails === 0 && (
        <Button
          size="sm"
          variant="ghost"
          aria-label={`Dismiss ${name}`}
          pending={dismiss.pending}
          onClick={() => dismiss.run()}
        >
          Dismiss
        </Button>
      )}
    </EntryRow>
  );
}
