import { Badge } from "@/components/ui/badge";
import type { Action, DecisionView } from "@/lib/features/checkout/contract";

const ACTIONS = {
  NONE: { label: "No pause", tone: "neutral" },
  MIRROR: { label: "A second look", tone: "accent" },
  COOLDOWN: { label: "A short wait", tone: "warning" },
  PHRASE: { label: "A full stop", tone: "danger" },
} as const;

const OUTCOME_LABELS = { bought: "Bought", skipped: "Skipped", parked: "Parked", passed: "Let through" };

export const titleOf = ({ product }: DecisionView): string => product || "A purchase";

export function ActionBadge({ action }: { action: Action }) {
  return <Badge tone={ACTIONS[action].tone}>{ACTIONS[action].label}</Badge>;
}

export function OutcomeBadge({ decision: { outcome, purchaseId } }: { decision: DecisionView }) {
  if (!outcome) return null;
  return (
    <Badge tone={outcome === "skipped" ? "positive" : "neutral"}>
      {purchaseId ? "Bought, says a receipt" : OUTCOME_LABELS[outcome]}
    </Badge>
  );
}
