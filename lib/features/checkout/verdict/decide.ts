import { BUILT_IN, engineName, hasModel } from "@/lib/platform/ai/engine";
import type { Action, AnalyzeRequest, Evidence } from "../contract";
import { toEvidence } from "../evidence/evidence";
import type { Background, Facts } from "../evidence/facts";
import { findingsOf } from "../evidence/findings";
import { askModel, prepareAnswer } from "./ask-model";
import type { Attempts } from "./back-off";
import { byImportance, decideByPolicy } from "./policy";
import { actionFor, toScore, type Verdict } from "./verdict";

/** The engine of the fallback, in which only the client's behavioural score speaks. */
const FAST_BRAIN = "fast-brain";
const FALLBACK_CONFIDENCE = 0.3;
const CONFIDENCE_WITHOUT_RETRIEVAL = 0.7;
const MAX_EVIDENCE = 12;

export interface Judgement extends Verdict {
  action: Action;
  engine: string;
  evidence: Evidence[];
  modelResult: Attempts<unknown>["result"] | null;
}

interface Case {
  /** Who pays for the model. Null when there is no database to meter in. */
  userId: string | null;
  request: Pick<AnalyzeRequest, "p_impulse_fast" | "fallback" | "prepare">;
  facts: Facts;
  observations: string[];
  background?: Background;
  /** The epoch time by which the model must have answered. */
  deadline: number;
  /** For sample data, which must cost nothing. */
  withoutModel?: boolean;
}

export async function decide({
  userId,
  request,
  deadline,
  withoutModel,
  ...known
}: Case): Promise<Judgement> {
  const { facts } = known;
  const fastScore = request.p_impulse_fast;
  const found = findingsOf(facts);
  const builtIn = decideByPolicy(found, facts, fastScore);
  const findings = byImportance(found, builtIn.score);

  const judgement = (verdict: Verdict, rejected: string[] = []) => ({
    ...verdict,
    confidence: toScore(verdict.confidence * (facts.retrievalFailed ? CONFIDENCE_WITHOUT_RETRIEVAL : 1)),
    action: actionFor(verdict.score),
    evidence: byImportance(found, verdict.score)
      .slice(0, MAX_EVIDENCE)
      .map(toEvidence)
      .filter(({ text }) => !rejected.includes(text)),
  });
  const briefing = { ...known, findings, fastScore };
  const isAsked = hasModel() && !withoutModel && !facts.purchase.lines.every(({ isPassed }) => isPassed);
  if (isAsked && request.prepare) prepareAnswer(userId, briefing);
  if (!isAsked || request.prepare) return { ...judgement(builtIn), engine: BUILT_IN, modelResult: null };

  const asked = await askModel(userId, briefing, deadline);
  if (asked.result === "answered") {
    const { rejected, ...verdict } = asked.value;
    return { ...judgement(verdict, rejected), engine: engineName(), modelResult: asked.result };
  }
  if (request.fallback) return { ...judgement(builtIn), engine: BUILT_IN, modelResult: asked.result };
  return {
    ...judgement(builtIn),
    score: fastScore,
    confidence: FALLBACK_CONFIDENCE,
    headline: "The model gave no verdict, so this was not paused.",
    reasoning: `Fast Brain analysis only. Slow Brain unavailable: ${asked.cause}`,
    action: "NONE",
    engine: FAST_BRAIN,
    modelResult: asked.result,
  };
}
