"use client";

import { Undo2 } from "lucide-react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { CardRow } from "@/components/ui/card";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { TimeAgo } from "@/components/ui/time-ago";
import type { BankImportSummary } from "@/lib/features/bank";
import { describeReport, describeUndo, type UndoResult } from "@/lib/features/bank/contract";
import { formatDays } from "./format-days";
import { MoveImport } from "./move-import";
import type { NamedAccount } from "./requests";
import { SkippedRows } from "./skipped-rows";

interface ImportRowProps {
  item: BankImportSummary;
  accounts: NamedAccount[];
  /** It came from the watched folder. */
  isWatched?: boolean;
}

export function ImportRow({ item, accounts, isWatched }: ImportRowProps) {
  const { id, name, firstDay, lastDay, importedAt, isSynced } = item;
  const way = isSynced ? "last added to by bank sync" : isWatched ? "from the watched folder" : "imported";
  const wayBack = isSynced
    ? "The account is left out of later syncs. Switch it on again, and all comes back with your edits."
    : "Import the file again, and your edits come back.";
  const undo = useAction(() => api<UndoResult>(`/api/bank/imports/${id}`, { method: "DELETE" }), {
    success: describeUndo,
  });
  return (
    <CardRow className="flex-wrap items-start">
      <div className="min-w-0 flex-1 basis-56">
        <p className="truncate font-medium">{name}</p>
        <p>{describeReport(item)}</p>
        <p className="wrap-anywhere text-muted">
          {item.accounts.join(", ")} · {formatDays(firstDay, lastDay)} · {way} <TimeAgo date={importedAt} />
        </p>
        <SkippedRows report={item} />
      </div>
      <div className="ml-auto flex gap-2">
        <MoveImport id={id} name={name} accounts={accounts} />
        <ConfirmDialog
          trigger={
            <Button size="sm" aria-label={`Undo the import of ${name}`}>
              <Undo2 aria-hidden /> Undo
            </Button>
          }
          title="Undo this import?"
          description={`Its transactions go, and their memories with them. Any that another import also holds stay. ${wayBack}`}
          confirmLabel="Undo import"
          onConfirm={undo.run}
        />
      </div>
    </CardRow>
  );
}
