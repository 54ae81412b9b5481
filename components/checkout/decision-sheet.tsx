"use client";

import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Amount } from "@/components/ui/amount";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Sheet } from "@/components/ui/sheet";
import { formatDay } from "@/lib/base/dates";
import { moneyOf } from "@/lib/base/money";
import type { DecisionView } from "@/lib/features/checkout/contract";
import { clip } from "@/lib/features/checkout/contract";
import { ActionBadge, engineLabel, LineName, OutcomeBadges, titleOf } from "./labels";
import { OutcomeButtons } from "./outcome-buttons";
import { VerdictText } from "./verdict-text";

const TITLE_LENGTH = 120;

function CartLines({ decision: { id, currency, lines } }: { decision: DecisionView }) {
  return (
    <ul aria-label="Lines" className="divide-y border-t">
      {lines.map((line) => (
        <li key={line.position} className="space-y-2 py-3 last:pb-0">
          <p className="flex items-start justify-between gap-3 font-medium wrap-anywhere">
            <LineName line={line} />
            <Amount money={moneyOf({ amount: line.amount, currency })} />
          </p>
          <div className="flex flex-wrap items-center gap-2">
            <OutcomeBadges lines={[line]} />
            <OutcomeButtons decisionId={id} lines={[line]} />
          </div>
        </li>
      ))}
    </ul>
  );
}

export function DecisionSheet({ decision, onClose }: { decision: DecisionView; onClose: () => void }) {
  const forget = useAction(() => api(`/api/decisions/${decision.id}`, { method: "DELETE" }), {
    success: "Removed from the history",
    onSuccess: onClose,
  });
  return (
    <Sheet
      open
      onOpenChange={onClose}
      title={clip(titleOf(decision), TITLE_LENGTH)}
      description={[formatDay(decision.date), decision.website].filter(Boolean).join(" · ")}
      footer={<OutcomeButtons decisionId={decision.id} lines={decision.lines} />}
    >
      <div className="space-y-6">
        <div className="flex flex-wrap items-center gap-2">
          <Amount money={moneyOf(decision)} className="figure mr-2" />
          <ActionBadge action={decision.action} />
          <OutcomeBadges lines={decision.lines} />
        </div>
        <VerdictText verdict={decision} />
        {decision.lines.length > 1 && <CartLines decision={decision} />}
        <div className="flex flex-wrap items-center justify-between gap-2 border-t pt-4">
          <p className="text-[0.8125rem] text-subtle">
            {engineLabel(decision.engine)} · Score {decision.score.toFixed(2)}
          </p>
          <ConfirmDialog
            title="Remove this from the history?"
            description="It will no longer count toward what you did not spend."
            confirmLabel="Remove"
            onConfirm={forget.run}
            trigger={
              <Button size="sm" variant="ghost">
                Remove
              </Button>
            }
          />
        </div>
      </div>
    </Sheet>
  );
}
