import type { Tx } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/db/generated/client";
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

/** Begins the product key of the sample's own checkout decisions. The user's may lie beside them. */
const SAMPLE_KEY_PREFIX = "sample-";
const OF_SAMPLE = { productKey: { startsWith: SAMPLE_KEY_PREFIX } };

export async function storeSampleDecisions(tx: Tx, rows: Prisma.DecisionCreateManyInput[]): Promise<void> {
  await tx.decision.createMany({
    data: rows.map((row) => ({ ...row, productKey: SAMPLE_KEY_PREFIX + row.productKey })),
  });
}

export async function deleteSampleDecisions(tx: Tx, userId: string): Promise<void> {
  await tx.decision.deleteMany({ where: { userId, ...OF_SAMPLE } });
}

/** The user's own decisions stay, without the reasons that the sample gave them. */
export async function clearSampleReasons(tx: Tx, userId: string, since: Date): Promise<void> {
  await tx.decision.updateMany({
    where: { userId, createdAt: { gte: since } },
    data: { reasoning: WEIGHED_ON_REMOVED_SAMPLE, evidence: [], memoryUpdate: null },
  });
}

export async function hasOwnDecisions(userId: string, tx: Tx, { isAnswered = false } = {}): Promise<boolean> {
  const where = { userId, NOT: OF_SAMPLE, ...(isAnswered && { outcome: { not: null } }) };
  return (await tx.decision.findFirst({ where, select: { id: true } })) !== null;
}
