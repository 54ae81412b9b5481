"use client";

import { CircleAlert, CircleCheck, CircleDashed, CircleHelp, CircleMinus, LoaderCircle } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { ImportNotes } from "@/components/bank/import-notes";
import { StatementQuestion } from "@/components/bank/statement-question";
import { Button } from "@/components/ui/button";
import { CardRow } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import { Progress } from "@/components/ui/progress";
import {
  describeResult,
  describeSent,
  describeStatus,
  hasFailedFiles,
  type ImportResult,
  problemsOf,
} from "@/lib/features/imports/contract";
import { leaveOut, sendAgain, type Upload } from "./uploads";
import { isImportDialogOpen } from "./whereabouts";

const ICONS = {
  waiting: <CircleDashed className="text-subtle" />,
  working: <LoaderCircle className="animate-spin text-subtle" />,
  held: <CircleHelp className="text-warning" />,
  read: <CircleCheck className="text-positive" />,
  not_a_purchase: <CircleMinus className="text-subtle" />,
  failed: <CircleAlert className="text-danger" />,
};

function outlookOf({ state, file }: Upload): { icon: ReactNode; text?: string } {
  switch (state.step) {
    case "queued":
      return { icon: ICONS.waiting, text: "Waiting" };
    case "sending":
      if (state.waiting) return { icon: ICONS.waiting, text: state.waiting };
      return { icon: ICONS.working, text: describeSent(state.bytesSent, file.size) };
    case "asking":
      return { icon: ICONS.held };
    case "failed":
      return { icon: ICONS.failed, text: state.message };
    case "done": {
      const { result, status } = state;
      if (result.type !== "email")
        return { icon: hasFailedFiles(result) ? ICONS.failed : ICONS.read, text: describeResult(result) };
      if (!status) return { icon: ICONS.waiting, text: describeResult(result) };
      return {
        icon: ICONS[status.fate],
        text: result.isNew ? describeStatus(status) : `${describeResult(result)} ${describeStatus(status)}`,
      };
    }
  }
}

function bankReportsOf(result: ImportResult) {
  if (result.type === "archive") return result.statements;
  return result.type === "statement" ? [result] : [];
}

export function UploadRow({ upload }: { upload: Upload }) {
  const { file, state } = upload;
  const { icon, text } = outlookOf(upload);
  const problems = state.step === "done" ? problemsOf(state.result) : [];
  return (
    <CardRow className="items-start">
      <span aria-hidden className="mt-0.5 *:size-4">
        {icon}
      </span>
      <div className="min-w-0 flex-1 space-y-1">
        <p className="truncate font-medium">{file.name}</p>
        {text && <p className="text-[0.8125rem] text-muted tabular-nums wrap-anywhere">{text}</p>}
        {state.step === "done" && <ImportNotes reports={bankReportsOf(state.result)} />}
        {state.step === "sending" && (
          <Progress label={`Importing ${file.name}`} value={state.bytesSent} max={file.size} />
        )}
        {state.step === "asking" && (
          <>
            <StatementQuestion question={state.question} onAnswer={(answers) => sendAgain(upload, answers)} />
            <Button variant="ghost" size="sm" onClick={() => leaveOut(upload)}>
              Leave this file out
            </Button>
          </>
        )}
        {problems.length > 0 && (
          <Disclosure summary="What could not be read" className="text-[0.8125rem]">
            <p className="whitespace-pre-line text-muted wrap-anywhere">{problems.join("\n")}</p>
          </Disclosure>
        )}
      </div>
      {state.step === "done" && state.status?.purchaseId && (
        <Link
          href={`/purchases?purchase=${state.status.purchaseId}`}
          aria-label={`Open the purchase of ${file.name}`}
          className="link"
          onClick={() => isImportDialogOpen.set(false)}
        >
          Open
        </Link>
      )}
      {state.step === "sending" && (
        <Button variant="ghost" size="sm" onClick={state.stop}>
          Stop
        </Button>
      )}
      {state.step === "failed" && state.canRetry && (
        <Button size="sm" onClick={() => sendAgain(upload)}>
          Try again
        </Button>
      )}
    </CardRow>
  );
}
