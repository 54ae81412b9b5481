"use client";

import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { usePoll } from "@/components/hooks/use-poll";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Notice } from "@/components/ui/notice";
import type { HeldMail } from "@/lib/features/documents/contract";
import { describeCost } from "@/lib/features/mail/contract";
import { noteCostAnswer } from "./uploads";

const PATH = "/api/import/held";
const POLL_MS = 5_000;

/** Asks before a paid model reads a backfill or a large import. Shows nothing when no mail is waiting. */
export function CostPrompt() {
  const { data: held, mutate } = usePoll<HeldMail>(PATH, { every: POLL_MS });
  const after = (answer: "agreed" | "discarded") => () => {
    noteCostAnswer(answer);
    void mutate();
  };
  const agree = useAction(() => api(PATH, { method: "POST" }), {
    success: "Reading has started",
    onSuccess: after("agreed"),
  });
  const discard = useAction(() => api(PATH, { method: "DELETE" }), {
    success: "Discarded",
    onSuccess: after("discarded"),
  });
  if (!held?.count) return null;
  return (
    <Notice
      tone="warning"
      title="Read this mail with your model?"
      action={
        <>
          <Button size="sm" variant="primary" pending={agree.pending} onClick={() => agree.run()}>
            Yes, read it
          </Button>
          <ConfirmDialog
            trigger={<Button size="sm">Discard</Button>}
            title="Discard the waiting mail?"
            description="Keepsake deletes its own copies. You can import or fetch them again."
            confirmLabel="Discard"
            onConfirm={discard.run}
          />
        </>
      }
    >
      {describeCost(held)} None of it has been sent yet.
    </Notice>
  );
}
