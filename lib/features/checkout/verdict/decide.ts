import { BUILT_IN, engineName, hasModel } from "@/lib/platform/ai/engine";
import { generateStructured } from "@/lib/platform/ai/generate";
import type { Action, AnalyzeRequest, Evidence } from "../contract";
import type { Facts } from "../evidence/facts";
import { kindOf } from "../evidence/finding";
import { findingsOf } from "../evidence/findings";
import { sentenceOf } from "../evidence/sentences";
import { type Attempts, withBackOff } from "./back-off";
import { checkAnswer } from "./check-answer";
import { byImportance, decideByPolicy } from "./policy";
import { type Answer, answerSchema, INSTRUCTIONS, promptOf } from "./prompt";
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
  modelResult: Attempts<Answer>["result"] | null;
}

interface Case {
  /** Who pays for the model. Null when there is no database to meter in. */
  userId: string | null;
  request: Pick<AnalyzeRequest, "p_impulse_fast" | "fallback">;
  facts: Facts;
  observations: string[];
  /** The epoch time by which the model must have answered. */
  deadline: number;
  /** For sample data, which must cost nothing. */
  withoutModel?: boolean;
}

export async function decide({
  userId,
  request,
  facts,
  observations,
  deadline,
  withoutModel,
}: Case): Promise<Judgement> {
  const fastScore = request.p_impulse_fast;
  const found = findingsOf(facts);
  const builtIn = decideByPolicy(found, facts, fastScore);
  const findings = byImportance(found, builtIn.score);
  const evidence = findings.slice(0, MAX_EVIDENCE).map((finding) => ({
    kind: kindOf(finding),
    text: sentenceOf(finding),
    link: null,
    fixLink: null,
    isGuess: false,
  }));

  const judgement = (verdict: Verdict, engine: string, modelResult: Judgement["modelResult"]): Judgement => {
    const confidence = toScore(
      verdict.confidence * (facts.retrievalFailed ? CONFIDENCE_WITHOUT_RETRIEVAL : 1),
    );
    return { ...verdict, confidence, action: actionFor(verdict.score), engine, evidence, modelResult };
  };
  if (!hasModel() || withoutModel) return judgement(builtIn, BUILT_IN, null);

  const briefing = { facts, findings, observations, fastScore };
  const prompt = promptOf(briefing);
  const call = { userId, purpose: "checkout", instructions: INSTRUCTIONS, prompt, schema: answerSchema };
  const asked = await withBackOff((signal) => generateStructured({ ...call, signal, retries: 0 }), deadline);
  if (asked.result === "answered")
    return judgement(checkAnswer(asked.value, prompt, briefing), engineName(), "answered");
  if (request.fallback) return judgement(builtIn, BUILT_IN, asked.result);
  return {
    score: fastScore,
    confidence: FALLBACK_CONFIDENCE,
    reasoning: `Fast Brain analysis only. Slow Brain unavailable: ${asked.cause}`,
    action: "NONE",
    memoryUpdate: null,
    engine: FAST_BRAIN,
    evidence,
    modelResult: asked.result,
  };
}
