"use client";

import { EntryRow, UndoImport, wayIn } from "@/components/import/entry-row";
import type { BankImportSummary } from "@/lib/features/bank";
import { describeReport, describeUndo } from "@/lib/features/bank/contract";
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
  const way = isSynced ? "last added to by bank sync" : wayIn(isWatched);
  const wayBack = isSynced
    ? "While its bank is connected, the account is left out of later syncs. Switch it on again, and all comes back with your edits."
    : "Import the file again, and your edits come back.";
  return (
    <EntryRow
      title={name}
      outcome={describeReport(item)}
      origin={[item.accounts.join(", "), formatDays(firstDay, lastDay), way]
        .filter((part) => part !== name)
        .join(" · ")}
      at={importedAt}
      details={<SkippedRows report={item} />}
    >
      <MoveImport id={id} name={name} accounts={accounts} />
      <UndoImport
        name={name}
        path={`/api/bank/imports/${id}`}
        warning={`Its transactions go, and their memories with them. Any that another import also holds stay. ${wayBack}`}
        describe={describeUndo}
      />
    </EntryRow>
  );
}
