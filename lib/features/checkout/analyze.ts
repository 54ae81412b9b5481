import { config } from "@/lib/platform/config";
import { db, transaction } from "@/lib/platform/db";
import { writeUnlessHeld } from "@/lib/platform/db/guests";
import { sendEvent } from "@/lib/platform/jobs";
import { hasSampleFigures } from "@/lib/platform/users/sample-mode";
import type { Analysis, AnalyzeRequest } from "./contract";
import { verdictObserved } from "./events";
import { gatherFacts } from "./evidence/gather";
import { withSampleNotice } from "./sample-decisions";
import { type DecisionRow, decisionRow, storeDecision } from "./store";
import { decide } from "./verdict/decide";

async function save(row: DecisionRow): Promise<string> {
  const { id, userId, memoryUpdate } = row.decision;
  await writeUnlessHeld(() =>
    memoryUpdate
      ? transaction(null, async (tx) => {
          await storeDecision(tx, row);
          await sendEvent(verdictObserved, { userId, decisionId: id }, tx);
        })
      : storeDecision(db(), row),
  );
  return id;
}

export async function analyze(userId: string, request: AnalyzeRequest): Promise<Analysis> {
  const deadline = Date.now() + (request.deadline_ms ?? config().analysisDeadlineMs);
  const [isOnSample, known] = await Promise.all([
    hasSampleFigures(userId),
    gatherFacts({ userId, request, deadline }),
  ]);
  const decided = await decide({ userId, request, ...known, deadline });
  const judgement = isOnSample ? withSampleNotice(decided) : decided;
  return {
    impulse_score: judgement.score,
    confidence: judgement.confidence,
    headline: judgement.headline,
    reasoning: judgement.reasoning,
    intervention_action: judgement.action,
    memory_update: judgement.memoryUpdate,
    id: request.prepare ? "" : await save(decisionRow(userId, request, known.facts.purchase, judgement)),
    engine: judgement.engine,
    evidence: judgement.evidence,
  };
}

/** The built-in verdict alone. It calls no model to decide, and records nothing. */
export async function judge(userId: string, request: AnalyzeRequest) {
  const deadline = Date.now() + config().analysisDeadlineMs;
  const known = await gatherFacts({ userId, request, deadline });
  const { action, headline, evidence } = await decide({
    userId,
    request,
    ...known,
    deadline,
    withoutModel: true,
  });
  return { action, headline, evidence };
}
