import { Badge } from "@/components/ui/badge";
import { groupBy } from "@/lib/base/collections";
import type { Action, DecisionView, LineView } from "@/lib/features/checkout/contract";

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

function outcomeLabel({ outcome, purchaseId, chargeId, isReplaced }: LineView): string | null {
  if (purchaseId) return "Bought, says a receipt";
  if (isReplaced && outcome !== "bought") return "Decided again";
  return chargeId ? "Charged?" : outcome && OUTCOME_LABELS[outcome];
}

/** One badge for each outcome that the lines have. */
export function OutcomeBadges({ lines }: { lines: LineView[] }) {
  return [...groupBy(lines, outcomeLabel)].map(
    ([label, { length }]) =>
      label && (
        <Badge key={label} tone={label === OUTCOME_LABELS.skipped ? "positive" : "neutral"}>
          {length < lines.length ? `${label} (${length})` : label}
        </Badge>
      ),
  );
}

/** A line's name, as a link to its shop's page if it has one. */
export function LineName({ line: { name, quantity, url } }: { line: LineView }) {
  const title = (
    <span className="line-clamp-2">{`${quantity === 1 ? "" : `${quantity} × `}${name || "A purchase"}`}</span>
  );
  return url ? (
    <a href={url} target="_blank" rel="noreferrer" className="link">
      {title}
    </a>
  ) : (
    title
  );
}

const ENGINES = new Map([
  ["built-in", "Built-in engine"],
  ["fast-brain", "The model gave no verdict"],
]);

export const engineLabel = (engine: string): string => ENGINES.get(engine) ?? engine;
