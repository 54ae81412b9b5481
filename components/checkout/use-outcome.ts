import { api } from "@/components/hooks/api";
import { useAnswer } from "@/components/hooks/use-answer";
import { type LineOutcome, PARK_HOURS } from "@/lib/features/checkout/contract";

const CONFIRMATIONS = {
  bought: "Marked as bought",
  skipped: "Skipped",
  passed: "Let through",
  parked: `Parked for ${PARK_HOURS} hours`,
};

/** Records an outcome, with an Undo that puts back the one before. */
export function useOutcome(decision: { id: string; outcome: LineOutcome | null }, onSuccess?: () => void) {
  const record = (outcome: LineOutcome | null) => api(`/api/decisions/${decision.id}`, { body: { outcome } });
  return useAnswer((outcome: LineOutcome) => record(outcome), {
    success: (_, outcome) => CONFIRMATIONS[outcome],
    undo: () => record(decision.outcome),
    onSuccess,
  });
}
