import type { Action } from "../contract";

export interface Verdict {
  score: number;
  confidence: number;
  headline: string;
  reasoning: string;
  memoryUpdate: string | null;
}

/** The score at which each action begins. */
export const THRESHOLDS = { MIRROR: 0.3, COOLDOWN: 0.6, PHRASE: 0.85 };

/** The action is always read off the score, so the two cannot disagree. */
export function actionFor(score: number): Action {
  if (score >= THRESHOLDS.PHRASE) return "PHRASE";
  if (score >= THRESHOLDS.COOLDOWN) return "COOLDOWN";
  return score >= THRESHOLDS.MIRROR ? "MIRROR" : "NONE";
}

export const toScore = (value: number): number => Math.round(Math.min(1, Math.max(0, value)) * 100) / 100;
