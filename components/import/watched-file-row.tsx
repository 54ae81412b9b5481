"use client";

import { StatementQuestion } from "@/components/bank/statement-question";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { ActionRow } from "@/components/ui/action-row";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { TimeAgo } from "@/components/ui/time-ago";
import type { WatchedFileView } from "@/lib/features/imports/contract";
import type { StatementAnswers } from "@/lib/readers/statement/answers";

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
    <ActionRow
      title={
        <>
          {name}
          <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>
        </>
      }
      hint={
        <>
          {message && <p className="text-muted">{message}</p>}
          <p>
            From the watched folder · <TimeAgo date={foundAt} />
          </p>
          {problems.length > 0 && (
            <Disclosure summary="What could not be read">
              <p className="whitespace-pre-line text-muted">{problems.join("\n")}</p>
            </Disclosure>
          )}
        </>
      }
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
    </ActionRow>
  );
}
