import { BUILT_IN } from "@/lib/platform/ai/engine";
import { lockUser, type Tx, transaction } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { indexMemories } from "./index-memories";

/** Every write to a user's memories goes through here: under their lock, and counted in the ledger's version. */
export function changeMemories<T>(userId: string, work: (tx: Tx) => Promise<T>): Promise<T> {
  return transaction(async (tx) => {
    await lockUser(tx, userId, "reconcile");
    const result = await work(tx);
    await tx.$executeRaw`UPDATE "Ledger" SET version = version + 1 WHERE "userId" = ${userId}`;
    return result;
  });
}

/** The user's value for a field: said of this memory's own record, or else of a receipt that it stands for. */
const edited = (field: "description" | "category" | "pile") => Prisma.sql`(
  SELECT e.${Prisma.raw(field)} FROM "MemoryEdit" e
  WHERE e.id = ANY(m."sourceIds") AND e.${Prisma.raw(field)} IS NOT NULL
  ORDER BY array_position(m."sourceIds", e.id) LIMIT 1)`;

/** Sets what each memory shows: the user's word first, then a model's, then the built-in engine's. */
async function overrideWhere(tx: Tx, condition: Prisma.Sql): Promise<void> {
  await tx.$executeRaw`
    WITH said AS MATERIALIZED (
      SELECT m.id, ${edited("pile")} AS pile,
        COALESCE(${edited("description")}, w.description, m."builtInDescription") AS description,
        COALESCE(${edited("category")}, r.category) AS chosen,
        COALESCE(w.category, m."builtInCategory") AS suggested,
        COALESCE(w.engine, ${BUILT_IN}) AS engine,
        m."awaitsModel" AND w.key IS NULL AS awaits
      FROM "Memory" m
      LEFT JOIN LATERAL (SELECT * FROM "Wording" WHERE "userId" = m."userId" AND key = m."wordingKey" LIMIT 1) w ON true
      LEFT JOIN LATERAL (
        SELECT * FROM "MerchantRule" WHERE "userId" = m."userId" AND "merchantKey" = m."merchantKey" LIMIT 1
      ) r ON true
      WHERE ${condition}
    )
    UPDATE "Memory" m SET description = s.description, category = COALESCE(s.chosen, s.suggested), pile = s.pile,
      engine = s.engine, "isCategoryChosen" = s.chosen IS NOT NULL, "awaitsModel" = s.awaits
    FROM said s
    WHERE m.id = s.id AND ${condition} AND (m.description, m.category, m.pile, m.engine, m."isCategoryChosen", m."awaitsModel")
      IS DISTINCT FROM (s.description, COALESCE(s.chosen, s.suggested), s.pile, s.engine, s.chosen IS NOT NULL, s.awaits)`;
}

/** `ids` must be this user's. */
export async function applyOverrides(tx: Tx, userId: string, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await overrideWhere(tx, Prisma.sql`m.id IN (${Prisma.join(ids)})`);
  await indexMemories(tx, userId, ids);
}

export function applyMerchantRule(tx: Tx, userId: string, merchantKey: string): Promise<void> {
  return overrideWhere(tx, Prisma.sql`m."userId" = ${userId} AND m."merchantKey" = ${merchantKey}`);
}

/** A refund lowers the category and the pile that its purchase raised, unless the user says otherwise. */
export async function settleRefundCategories(tx: Tx, userId: string): Promise<void> {
  await tx.$executeRaw`
    WITH settled AS MATERIALIZED (
      SELECT m.id, m.category AS had, m.pile AS "hadPile",
        COALESCE(${edited("category")}, bought.category) AS category, COALESCE(${edited("pile")}, bought.pile) AS pile
      FROM "Memory" m
      JOIN LATERAL (SELECT category, pile FROM "Memory" WHERE id = m."refundOfId" LIMIT 1) bought ON true
      WHERE m."userId" = ${userId} AND m."refundOfId" IS NOT NULL
    )
    UPDATE "Memory" m SET category = s.category, pile = s.pile FROM settled s
    WHERE m.id = s.id AND (s.had, s."hadPile") IS DISTINCT FROM (s.category, s.pile)`;
}
