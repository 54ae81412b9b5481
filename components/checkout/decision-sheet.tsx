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
import { EvidenceList } from "./evidence-list";
import { ActionBadge, OutcomeBadge, titleOf } from "./labels";
import { OutcomeButtons } from "./outcome-buttons";

const TITLE_LENGTH = 120;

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
      footer={<OutcomeButtons decision={decision} />}
    >
      <div className="space-y-6">
        <div className="flex flex-wrap items-center gap-2">
          <Amount money={moneyOf(decision)} className="figure mr-2" />
          <ActionBadge action={decision.action} />
          <OutcomeBadge decision={decision} />
        </div>
        <p className="text-base leading-relaxed wrap-anywhere">{decision.reasoning}</p>
        <div className="space-y-3">
          <h3 className="eyebrow">Evidence</h3>
          <EvidenceList evidence={decision.evidence} />
        </div>
        <div className="flex flex-wrap items-center justify-between gap-2 border-t pt-4">
          <p className="text-[0.8125rem] text-subtle">
            Score {decision.score.toFixed(2)}, by the {decision.engine} engine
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
