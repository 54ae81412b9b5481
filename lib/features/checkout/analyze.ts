import { toDbDate } from "@/lib/base/dates";
import { stemsOf } from "@/lib/catalog/products/words";
import { config } from "@/lib/platform/config";
import { sha256 } from "@/lib/platform/config/crypto";
import { db, type Tx, transaction } from "@/lib/platform/db";
import { sendEvent } from "@/lib/platform/jobs";
import { hasSampleFigures } from "@/lib/platform/users/sample-mode";
import type { Analysis, AnalyzeRequest } from "./contract";
import { verdictObserved } from "./events";
import type { Purchase } from "./evidence/facts";
import { gatherFacts } from "./evidence/gather";
import { withSampleNotice } from "./sample-decisions";
import { decide, type Judgement } from "./verdict/decide";

/** A known product is the same thing in any shop. "Your basket" is not. */
function productKeyOf({ title, host, lines }: Purchase): string {
  const isKnown = lines.every((line) => line.product);
  const names = lines.length > 1 ? lines.map(({ name }) => name).sort() : [title];
  return sha256([isKnown ? "" : host, ...names.flatMap(stemsOf)].join(" "));
}

/** Only a web address is kept, because the Checkout page links to it. */
function linkOf({ url, website }: AnalyzeRequest): string | null {
  return (
    [url, website].find((address) => address && /^https?:\/\//i.test(address) && URL.canParse(address)) ??
    null
  );
}

export function decisionRow(
  userId: string,
  request: AnalyzeRequest,
  purchase: Purchase,
  judgement: Judgement,
) {
  const { confidence: _, ...kept } = judgement;
  const dearest = purchase.lines.toSorted((a, b) => b.amount.minor - a.amount.minor)[0];
  return {
    ...kept,
    userId,
    product: purchase.title,
    productKey: productKeyOf(purchase),
    category: dearest?.product?.category ?? null,
    website: purchase.host,
    url: linkOf(request),
    amountMinor: purchase.total.minor,
    currency: purchase.total.currency,
    date: toDbDate(purchase.day),
    hour: purchase.hour,
  };
}

async function saveDecision(data: ReturnType<typeof decisionRow>): Promise<string> {
  const create = async (client: Tx) => (await client.decision.create({ data, select: { id: true } })).id;
  if (!data.memoryUpdate) return create(db());
  return transaction(async (tx) => {
    const decisionId = await create(tx);
    await sendEvent(verdictObserved, { userId: data.userId, decisionId }, tx);
    return decisionId;
  });
}

export async function analyze(userId: string, request: AnalyzeRequest): Promise<Analysis> {
  const deadline = Date.now() + (request.deadline_ms ?? config().analysisDeadlineMs);
  const [isOnSample, { facts, observations }] = await Promise.all([
    hasSampleFigures(userId),
    gatherFacts({ userId, request, deadline }),
  ]);
  const decided = await decide({ userId, request, facts, observations, deadline });
  const judgement = isOnSample ? withSampleNotice(decided) : decided;
  return {
    impulse_score: judgement.score,
    confidence: judgement.confidence,
    headline: judgement.evidence[0]?.text ?? judgement.reasoning,
    reasoning: judgement.reasoning,
    intervention_action: judgement.action,
    memory_update: judgement.memoryUpdate,
    id: request.prepare ? "" : await saveDecision(decisionRow(userId, request, facts.purchase, judgement)),
    engine: judgement.engine,
    evidence: judgement.evidence,
  };
}
