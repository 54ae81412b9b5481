"use client";

import { Button } from "@/components/ui/button";
import { type LineView, type Outcome, PARK_HOURS } from "@/lib/features/checkout/contract";
import { useOutcome } from "./use-outcome";

const CHOICES: { outcome: Outcome; label: string; ofCart: string }[] = [
  { outcome: "skipped", label: "Skip it", ofCart: "Skip all" },
  { outcome: "parked", label: `Park for ${PARK_HOURS} hours`, ofCart: "Park all" },
  { outcome: "bought", label: "I bought it", ofCart: "I bought all" },
];

interface OutcomeButtonsProps {
  decisionId: string;
  lines: Pick<LineView, "position" | "outcome">[];
  onDone?: () => void;
}

export function OutcomeButtons({ decisionId, lines, onDone }: OutcomeButtonsProps) {
  const record = useOutcome(decisionId, onDone);
  return CHOICES.map(({ outcome, label, ofCart }) => {
    const changed = lines.filter((line) => line.outcome !== outcome).map(({ position }) => position);
    return (
      changed.length > 0 && (
        <Button
          key={outcome}
          size="sm"
          disabled={record.pending}
          onClick={() => record.run(outcome, changed)}
        >
          {lines.length > 1 ? ofCart : label}
        </Button>
      )
    );
  });
}
