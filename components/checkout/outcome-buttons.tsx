"use client";

import { Button } from "@/components/ui/button";
import { type LineOutcome, PARK_HOURS } from "@/lib/features/checkout/contract";
import { useOutcome } from "./use-outcome";

const CHOICES: { outcome: LineOutcome; label: string }[] = [
  { outcome: "skipped", label: "Skip it" },
  { outcome: "parked", label: `Park for ${PARK_HOURS} hours` },
  { outcome: "bought", label: "I bought it" },
];

interface OutcomeButtonsProps {
  decision: { id: string; outcome: LineOutcome | null };
  onDone?: () => void;
}

export function OutcomeButtons({ decision, onDone }: OutcomeButtonsProps) {
  const record = useOutcome(decision, onDone);
  return CHOICES.filter(({ outcome }) => outcome !== decision.outcome).map(({ outcome, label }) => (
    <Button key={outcome} size="sm" disabled={record.pending} onClick={() => record.run(outcome)}>
      {label}
    </Button>
  ));
}
