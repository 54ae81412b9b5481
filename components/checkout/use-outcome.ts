import { api } from "@/components/hooks/api";
import { useAnswer } from "@/components/hooks/use-answer";
import { type Outcome, PARK_HOURS } from "@/lib/features/checkout/contract";

const CONFIRMATIONS = {
  bought: "Marked as bought",
  skipped: "Skipped",
  parked: `Parked for ${PARK_HOURS} hours`,
};

/** Records an outcome, with an Undo that puts back the one before. */
export function useOutcome(decision: { id: string; outcome: Outcome | null }, onSuccess?: () => void) {
  const record = (outcome: Outcome | null) => api(`/api/decisions/${decision.id}`, { body: { outcome } });
  return useAnswer((outcome: Outcome) => record(outcome), {
    success: (_, outcome) => CONFIRMATIONS[outcome],
    undo: () => record(decision.outcome),
    onSuccess,
  });
}
