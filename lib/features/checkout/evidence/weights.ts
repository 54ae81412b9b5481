import type { Finding, Signal } from "./finding";

/** How sure each signal alone makes us that this is an impulse. From 0.3 the shopper is interrupted. */
const WEIGHTS: Partial<Record<Signal, number>> = {
  gambling: 0.65,
  breaksRule: 0.6,
  needsWait: 0.6,
  farOverLimit: 0.55,
  overBalance: 0.5,
  againstGoal: 0.45,
  alreadyOwned: 0.45,
  overLimit: 0.42,
  sortedCut: 0.33,
  large: 0.31,
  trigger: 0.3,
  sizeable: 0.14,
  delaysSaving: 0.1,
  mostOfLimit: 0.1,
  faintTrigger: 0.1,
  sortedNeed: -0.2,
};

export const weightOfSignal = (signal: Signal): number => WEIGHTS[signal] ?? 0;

/** A guess may be told, but weighs nothing. */
export const weightOf = ({ signal, isGuess }: Finding): number => (isGuess ? 0 : weightOfSignal(signal));
