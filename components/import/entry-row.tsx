"use client";

import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { ActionRow } from "@/components/ui/action-row";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Disclosure } from "@/components/ui/disclosure";
import { TimeAgo } from "@/components/ui/time-ago";

interface EntryRowProps {
  title: ReactNode;
  /** What became of it. */
  outcome?: ReactNode;
  /** What it is and how it came, which its time follows. */
  origin: string;
  at: string;
  problems?: string[];
  details?: ReactNode;
  below?: ReactNode;
  children?: ReactNode;
}

export const wayIn = (isWatched?: boolean) => (isWatched ? "from the watched folder" : "imported");

/** A row of the list of what came in. */
export function EntryRow({ outcome, origin, at, problems = [], details, ...row }: EntryRowProps) {
  return (
    <ActionRow
      {...row}
      hint={
        <>
          {outcome && <p className="text-muted">{outcome}</p>}
          <p>
            {origin} <TimeAgo date={at} />
          </p>
          {problems.length > 0 && (
            <Disclosure summary="What could not be read">
              <p className="whitespace-pre-line text-muted">{problems.join("\n")}</p>
            </Disclosure>
          )}
          {details}
        </>
      }
    />
  );
}

interface UndoImportProps<Result> {
  name: string;
  path: string;
  /** What goes and what stays. */
  warning: string;
  describe: (result: Result) => string;
}

export function UndoImport<Result>({ name, path, warning, describe }: UndoImportProps<Result>) {
  const undo = useAction(() => api<Result>(path, { method: "DELETE" }), { success: describe });
  return (
    <ConfirmDialog
      trigger={
        <Button size="sm" aria-label={`Undo the import of ${name}`}>
          <Undo2 aria-hidden /> Undo
        </Button>
      }
      title="Undo this import?"
      description={warning}
      confirmLabel="Undo import"
      onConfirm={undo.run}
    />
  );
}
