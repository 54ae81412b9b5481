"use client";

import { useAction } from "@/components/hooks/use-action";
import { ActionRow } from "@/components/ui/action-row";
import { Amount } from "@/components/ui/amount";
import { Button } from "@/components/ui/button";
import { formatDay } from "@/lib/base/dates";
import { moneyOf } from "@/lib/base/money";
import type { Alert } from "@/lib/features/alerts/contract";
import { answerAlert } from "./requests";

const STATUSES = {
  open: "Open",
  snoozed: "Put off",
  settled: "Settled",
  dismissed: "Dismissed",
  closed: "The money came",
};

export function PastAlertRow({
  alert: { id, text, status, raisedOn, recovered, currency },
}: {
  alert: Alert;
}) {
  const reopen = useAction(() => answerAlert(id, "open"), { success: "Your answer is taken back" });
  return (
    <ActionRow title={text} hint={`${STATUSES[status]} · raised on ${formatDay(raisedOn)}`}>
      {recovered && currency && (
        <Amount money={moneyOf({ amount: recovered, currency })} className="font-medium text-positive" />
      )}
      {status !== "closed" && (
        <Button size="sm" variant="ghost" pending={reopen.pending} onClick={() => reopen.run()}>
          Reopen
        </Button>
      )}
    </ActionRow>
  );
}
