import { randomUUID } from "node:crypto";
import type { Day } from "@/lib/base/dates";
import type { Tx } from "@/lib/platform/db";
import type { Outcome } from "./contract";
import { type DecisionRow, storeDecision } from "./store";
import type { Judgement } from "./verdict/decide";

const WEIGHED_ON_SAMPLE = "This was weighed against Keepsake's sample data, which is made up.";
const WEIGHED_ON_REMOVED_SAMPLE = "This was weighed against sample data that has since been removed.";

/** A shop's page has no banner, so the verdict itself says it. Nothing is learned from such a verdict. */
export function withSampleNotice(judgement: Judgement): Judgement {
  const { reasoning, evidence } = judgement;
  return {
    ...judgement,
    reasoning: `${reasoning} ${WEIGHED_ON_SAMPLE}`,
    // A built-in verdict that has evidence is shown as that alone.
    evidence: evidence.length > 0 ? [{ kind: "note", text: WEIGHED_ON_SAMPLE }, ...evidence] : [],
    memoryUpdate: null,
  };
}

interface SampleDecision extends DecisionRow {
  outcome: Outcome;
  decidedAt: Date;
  day: Day;
}

export async function storeSampleDecisions(tx: Tx, rows: SampleDecision[]): Promise<void> {
  for (const { decision, lines, outcome, decidedAt, day } of rows) {
    await storeDecision(tx, {
      decision: { ...decision, date: day, createdAt: decidedAt, isFromSample: true },
      lines: lines.map((line) => ({ ...line, outcome, decidedAt, decidedOn: day, thingKey: randomUUID() })),
    });
  }
}

export async function deleteSampleDecisions(tx: Tx, userId: string): Promise<void> {
  await tx.decision.deleteMany({ where: { userId, isFromSample: true } });
}

/** The user's own decisions stay, without the reasons that the sample gave them. */
export async function clearSampleReasons(tx: Tx, userId: string, since: Date): Promise<void> {
  await tx.decision.updateMany({
    where: { userId, createdAt: { gte: since } },
    data: {
      headline: WEIGHED_ON_REMOVED_SAMPLE,
      reasoning: WEIGHED_ON_REMOVED_SAMPLE,
      evidence: [],
      memoryUpdate: null,
    },
  });
}

export async function hasOwnDecisions(userId: string, tx: Tx, { isAnswered = false } = {}): Promise<boolean> {
  const where = {
    userId,
    isFromSample: false,
    ...(isAnswered && { lines: { some: { outcome: { not: null } } } }),
  };
  return (await tx.decision.findFirst({ where, select: { id: true } })) !== null;
}
