"use client";

import { Upload } from "lucide-react";
import Link from "next/link";
import { type ChangeEvent, useRef, useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { ActionRow } from "@/components/ui/action-row";
import { Button } from "@/components/ui/button";
import { CardList } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { describeRestore, type RestoreReport } from "@/lib/features/account/contract";

/** `obstacle` says why this account cannot take an archive. */
export function RestoreArchive({ obstacle }: { obstacle: string | null }) {
  const input = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState<RestoreReport | null>(null);
  const restore = useAction((file: File) => api<RestoreReport>("/api/archive", { body: file }), {
    onSuccess: setReport,
    inlineError: true,
  });

  function onChange({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    setReport(null);
    if (file) restore.run(file);
    // So that the same file can be chosen again.
    target.value = "";
  }

  // Once the account is emptied again, the report is out of date.
  if (report && (obstacle || restore.pending)) return <Restored report={report} />;
  const hint = restore.pending
    ? "Checking and restoring. A large archive takes a few minutes."
    : "Choose an archive from this or any other Keepsake. It is restored whole or not at all.";
  return (
    <div className="space-y-3">
      <CardList>
        <ActionRow
          title="From an archive"
          hint={obstacle ?? hint}
          below={restore.pending && <Progress label="Restoring" />}
        >
          <input ref={input} type="file" hidden aria-label="Archive" onChange={onChange} />
          <Button
            size="sm"
            disabled={obstacle !== null}
            pending={restore.pending}
            onClick={() => input.current?.click()}
          >
            <Upload />
            Choose archive
          </Button>
        </ActionRow>
      </CardList>
      {restore.error && <Notice tone="danger">{restore.error}</Notice>}
    </div>
  );
}

function Restored({ report }: { report: RestoreReport }) {
  const steps = new Map(report.reconnect.map(({ text, path }) => [text, path]));
  return (
    <Notice tone="positive" title={describeRestore(report)}>
      <p>
        {steps.size > 0
          ? "An archive holds no secrets, so this is left to do:"
          : "Nothing needs reconnecting."}
      </p>
      <ul className="mt-1 list-disc space-y-1 pl-4 wrap-anywhere empty:hidden">
        {[...steps].map(([text, path]) => (
          <li key={text}>
            <Link href={path} target="_blank" className="link">
              {text}
            </Link>
          </li>
        ))}
      </ul>
    </Notice>
  );
}
