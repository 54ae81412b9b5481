import { z } from "zod";
import type { PurchaseRecord } from "@/lib/features/purchases";
import type { Tx } from "@/lib/platform/db";
import { evidenceSchema } from "./contract";

/** A verdict cuts a long name short, though never this short. */
const QUOTED_LENGTH = 30;
const ERASED = "This verdict cited a purchase that has since been erased.";

/** Verdicts quote past purchases by name. Each that quotes one of these loses that line, and its reasoning. */
export async function eraseFromVerdicts(tx: Tx, userId: string, purchases: PurchaseRecord[]): Promise<void> {
  const names = purchases
    .flatMap(({ description, items }) => [description, ...items.map(({ name }) => name)])
    .map((name) => name.slice(0, QUOTED_LENGTH).trim().toLowerCase())
    .filter(Boolean);
  const decisions = await tx.decision.findMany({
    where: { userId, OR: purchases.map(({ createdAt }) => ({ createdAt: { gte: createdAt } })) },
    select: { id: true, evidence: true },
  });
  for (const { id, evidence: stored } of decisions) {
    const all = z.array(evidenceSchema).parse(stored);
    const evidence = all.filter(
      ({ kind, text }) => kind !== "purchase" || !names.some((name) => text.toLowerCase().includes(name)),
    );
    if (evidence.length === all.length) continue;
    await tx.decision.update({
      where: { id },
      data: { evidence, headline: ERASED, reasoning: ERASED, memoryUpdate: null },
    });
  }
  await tx.decisionLine.updateMany({
    where: { decision: { userId }, purchaseId: { in: purchases.map(({ id }) => id) } },
    data: { purchaseId: null },
  });
}
