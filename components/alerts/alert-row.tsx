"use client";

import Link from "next/link";
import { useAnswer } from "@/components/hooks/use-answer";
import { Amount } from "@/components/ui/amount";
import { Button } from "@/components/ui/button";
import { CardRow } from "@/components/ui/card";
import { Menu, MenuItem } from "@/components/ui/menu";
import { moneyOf } from "@/lib/base/money";
import type { Alert, AlertKind, Answer } from "@/lib/features/alerts/contract";
import { MessageDialog } from "./message-dialog";
import { answerAlert } from "./requests";

/** What settling and dismissing are called, where there are plainer words for them. */
const ANSWERS: Partial<Record<AlertKind, [settled: string | null, dismissed: string]>> = {
  refund_missing: ["It came another way", "Stop watching"],
  double_charge: ["Settled", "I bought it twice"],
  return_window: ["I'm keeping it", "Dismiss"],
  trial_ending: ["I cancelled it", "I'm keeping it"],
  renewal_coming: ["I cancelled it", "I'm keeping it"],
  points_expiring: ["I kept them", "Dismiss"],
  credit_expiring: ["I used it", "Dismiss"],
  price_rose: ["Noted", "Dismiss"],
  repayment_found: ["Yes", "No"],
  data_wanted: [null, "Stop asking"],
};

const TOASTS = { settled: "Settled", dismissed: "Dismissed", snoozed: "Put off for now", open: "Open again" };

export function AlertRow({ alert }: { alert: Alert }) {
  const { id, kind, text, evidence, nextStep, amount, currency, link, message } = alert;
  const answer = useAnswer((status: Answer["status"]) => answerAlert(id, status), {
    success: (_, status) => TOASTS[status],
    undo: () => answerAlert(id, "open"),
  });
  const [settled, dismissed] = ANSWERS[kind] ?? ["Settled", "Dismiss"];
  if (answer.isAnswered) return null;
  return (
    <CardRow className="flex-col items-stretch gap-2 py-4">
      <div className="flex items-baseline justify-between gap-4">
        <p className="min-w-0 font-medium wrap-anywhere">
          {link ? (
            <Link href={link} prefetch={false} className="rounded-sm hover:underline">
              {text}
            </Link>
          ) : (
            text
          )}
        </p>
        {amount && currency && <Amount money={moneyOf({ amount, currency })} className="font-medium" />}
      </div>
      <ul className="text-[0.8125rem] wrap-anywhere text-subtle">
        {evidence.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p className="min-w-0 flex-1 basis-72 text-muted">{nextStep}</p>
        {message && <MessageDialog message={message} />}
        {kind === "repayment_found" && (
          <Button size="sm" onClick={() => answer.run("dismissed")}>
            {dismissed}
          </Button>
        )}
        {settled && (
          <Button size="sm" onClick={() => answer.run("settled")}>
            {settled}
          </Button>
        )}
        {kind !== "repayment_found" && (
          <Menu label={`More for: ${text}`}>
            <MenuItem onSelect={() => answer.run("snoozed")}>Remind me later</MenuItem>
            <MenuItem onSelect={() => answer.run("dismissed")}>{dismissed}</MenuItem>
          </Menu>
        )}
      </div>
    </CardRow>
  );
}
