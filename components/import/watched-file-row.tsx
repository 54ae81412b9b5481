"use client";

import { StatementQuestion } from "@/components/bank/statement-question";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import type { WatchedFileView } from "@/lib/features/imports/contract";
import type { StatementAnswers } from "@/lib/readers/statement/answers";
import { EntryRow } from "./entry-row";

const STATUSES = {
  waiting: { tone: "accent", label: "Waiting" },
  asking: { tone: "warning", label: "Has a question" },
  imported: { tone: "positive", label: "Imported" },
  failed: { tone: "danger", label: "Not imported" },
} as const;

export function WatchedFileRow({ file }: { file: WatchedFileView }) {
  const { id, name, status, message, problems, question, foundAt } = file;
  const path = `/api/import/folder/files/${id}`;
  const retry = useAction((answers?: StatementAnswers) => api(path, { body: { answers } }));
  const skip = useAction(() => api(path, { method: "DELETE" }), { success: "Left out" });
  return (
    <EntryRow
      title={
        <>
          {name}
          <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>
        </>
      }
      outcome={message}
      origin="Found in the watched folder"
      at={foundAt}
      problems={problems}
      below={question && <StatementQuestion question={question} onAnswer={retry.run} />}
    >
      {status === "asking" && (
        <Button size="sm" variant="ghost" pending={skip.pending} onClick={() => skip.run()}>
          Leave out
        </Button>
      )}
      {status === "failed" && (
        <Button
          size="sm"
          aria-label={`Try again: ${name}`}
          pending={retry.pending}
          onClick={() => retry.run()}
        >
          Try again
        </Button>
      )}
    </EntryRow>
  );
}
