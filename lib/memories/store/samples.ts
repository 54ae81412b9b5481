import { db } from "@/lib/db";
import { reconcile } from "../reconcile/reconcile";
import type { Charge, Choices, Receipt } from "../reconcile/types";

async function loadSampleIds(userId: string): Promise<Set<string>> {
  const rows = await db().$queryRaw<{ id: string }[]>`
    SELECT t.id FROM "BankAccount" a JOIN "Transaction" t ON t."accountId" = a.id
    WHERE a."userId" = ${userId} AND a."isSample" AND EXISTS (SELECT FROM "Sample" WHERE "userId" = ${userId})
    UNION ALL
    SELECT p.id FROM "Email" e JOIN "PurchaseContext" p ON p."emailId" = e.id
    WHERE e."userId" = ${userId} AND e."isSample" AND EXISTS (SELECT FROM "Sample" WHERE "userId" = ${userId})`;
  return new Set(rows.map(({ id }) => id));
}

/** Sample records are reconciled by themselves, so that a real receipt never pairs with a made-up charge. */
export async function reconcileApart(
  userId: string,
  { receipts, charges, choices }: { receipts: Receipt[]; charges: Charge[]; choices: Choices },
) {
  const sampleIds = await loadSampleIds(userId);
  const reconcilePart = (isSample: boolean) => {
    const belongs = ({ id }: { id: string }) => sampleIds.has(id) === isSample;
    return reconcile(receipts.filter(belongs), charges.filter(belongs), choices);
  };
  const [real, sample] = [reconcilePart(false), reconcilePart(true)];
  return {
    memories: [...real.memories, ...sample.memories.map((memory) => ({ ...memory, isSample: true }))],
    doubts: [...real.doubts, ...sample.doubts],
  };
}
