import { BUILT_IN } from "@/lib/platform/ai/engine";
import type { Tx } from "@/lib/platform/db";
import { type EditedField, Prisma } from "@/lib/platform/db/generated/client";
import { EDITS_OF_MEMORY } from "./edits";
import { indexMemories } from "./index-memories";

const latest = (field: EditedField) =>
  Prisma.raw(
    `(array_agg(value ORDER BY "editedAt" DESC) FILTER (WHERE field = '${field}'))[1] AS "${field}"`,
  );

/** Joins the user's word on memory `m` as `e`, and the latest rule under any key of its merchant as `r`. */
const WITH_EDITS = Prisma.sql`
  LEFT JOIN LATERAL (
    SELECT ${latest("description")}, ${latest("category")}, ${latest("pile")}, ${latest("merchantCategory")},
      max("editedAt") FILTER (WHERE field = 'merchantCategory') AS "ruledAt"
    FROM ${EDITS_OF_MEMORY} edits WHERE value IS NOT NULL
  ) e ON true
  LEFT JOIN LATERAL (
    SELECT * FROM "MerchantRule" WHERE "userId" = m."userId" AND "merchantKey" = ANY(m."merchantKey" || ARRAY(
      SELECT key FROM "MerchantAlias" WHERE "userId" = m."userId" AND "merchantId" = m."merchantId"))
    ORDER BY "editedAt" DESC, "merchantKey" LIMIT 1
  ) r ON true`;

/** A rule that was made on this memory holds for it, whatever merchant it has since, until a later rule comes. */
const IS_RULED_HERE = Prisma.sql`e."ruledAt" >= COALESCE(r."editedAt", e."ruledAt")`;

/** Sets what each memory shows: the user's word first, then a model's, then the built-in engine's. */
async function overrideWhere(tx: Tx, condition: Prisma.Sql): Promise<void> {
  await tx.$executeRaw`
    WITH said AS MATERIALIZED (
      SELECT m.id, e.pile::"Pile",
        COALESCE(e.description, w.description, m."builtInDescription") AS description,
        COALESCE(e.category, CASE WHEN ${IS_RULED_HERE} THEN e."merchantCategory" ELSE r.category END) AS chosen,
        COALESCE(w.category, m."builtInCategory") AS suggested,
        COALESCE(w.engine, ${BUILT_IN}) AS engine,
        m."awaitsModel" AND w.key IS NULL AS awaits
      FROM "Memory" m ${WITH_EDITS}
      LEFT JOIN LATERAL (SELECT * FROM "Wording" WHERE "userId" = m."userId" AND key = m."wordingKey" LIMIT 1) w ON true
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

export function applyMerchantRules(tx: Tx, userId: string, keys: string[]): Promise<void> {
  return overrideWhere(tx, Prisma.sql`m."userId" = ${userId} AND m."merchantKey" = ANY(${keys}::text[])`);
}

/** A refund lowers the category and the pile that its purchase raised, unless the user says otherwise. */
export async function settleRefundCategories(tx: Tx, userId: string): Promise<void> {
  await tx.$executeRaw`
    WITH settled AS MATERIALIZED (
      SELECT m.id, m.category AS had, m.pile AS "hadPile", COALESCE(e.pile::"Pile", bought.pile) AS pile,
        COALESCE(e.category, CASE WHEN ${IS_RULED_HERE} THEN e."merchantCategory" END, bought.category) AS category
      FROM "Memory" m ${WITH_EDITS}
      JOIN LATERAL (SELECT category, pile FROM "Memory" WHERE id = m."refundOfId" LIMIT 1) bought ON true
      WHERE m."userId" = ${userId} AND m."refundOfId" IS NOT NULL
    )
    UPDATE "Memory" m SET category = s.category, pile = s.pile FROM settled s
    WHERE m.id = s.id AND (s.had, s."hadPile") IS DISTINCT FROM (s.category, s.pile)`;
}
