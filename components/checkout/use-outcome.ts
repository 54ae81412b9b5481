import { api } from "@/components/hooks/api";
import { useAnswer } from "@/components/hooks/use-answer";
import { type Outcome, PARK_HOURS } from "@/lib/features/checkout/contract";

const CONFIRMATIONS = {
  bought: "Marked as bought",
  skipped: "Skipped",
  parked: `Parked for ${PARK_HOURS} hours`,
};

/** Records an outcome for some lines of a decision, with an Undo that puts back what they had. */
export function useOutcome(decisionId: string, onSuccess?: () => void) {
  const send = (body: object) => api(`/api/decisions/${decisionId}`, { body });
  return useAnswer((outcome: Outcome, lines: number[]) => send({ outcome, lines }), {
    success: (_, outcome) => CONFIRMATIONS[outcome],
    undo: (_, __, lines) => send({ outcome: null, undo: true, lines }),
    onSuccess,
  });
}
