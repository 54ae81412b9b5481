// Which outcomes count. Each line keeps its own, and of all the looks at one thing the latest outcome stands.
// It is worked out when read, so that undoing or removing an outcome brings back the one before.
import { db, type Tx } from "@/lib/platform/db";
import { type DecisionLine, Prisma } from "@/lib/platform/db/generated/client";
import type { LineOutcome } from "../contract";

const IS_REPLACED = Prisma.sql`EXISTS (
  SELECT FROM "DecisionLine" later JOIN "Decision" its ON its.id = later."decisionId"
  WHERE later."thingKey" = l."thingKey" AND its."userId" = d."userId" AND later.outcome IS NOT NULL
    AND (later."decidedAt", later."decisionId") > (l."decidedAt", l."decisionId"))`;

/** The tables and the condition for a user's lines, `l`, and their decisions, `d`. */
const linesOf = (userId: string) => Prisma.sql`
  "DecisionLine" l JOIN "Decision" d ON d.id = l."decisionId" WHERE d."userId" = ${userId}`;

/** The same, for the lines that stand as skipped or parked. More conditions may follow. */
export const standingSql = (userId: string, outcome: "skipped" | "parked"): Prisma.Sql => Prisma.sql`
  ${linesOf(userId)} AND l.outcome = ${outcome}::"DecisionOutcome" AND l."purchaseId" IS NULL AND NOT ${IS_REPLACED}`;

export type LineRef = Pick<DecisionLine, "decisionId" | "position">;

export const lineKey = ({ decisionId, position }: LineRef): string => `${decisionId} ${position}`;

/** The `lineKey` of each of these decisions' lines that a later outcome has replaced. */
export async function findReplaced(userId: string, decisionIds: string[], tx: Tx = db()) {
  const rows = await tx.$queryRaw<LineRef[]>`
    SELECT l."decisionId", l.position FROM ${linesOf(userId)} AND d.id = ANY(${decisionIds}::text[]) AND ${IS_REPLACED}`;
  return new Set(rows.map(lineKey));
}

/** The user's word, unless a receipt shows the thing. */
export const outcomeOf = ({
  outcome,
  purchaseId,
}: Pick<DecisionLine, "outcome" | "purchaseId">): LineOutcome | null => (purchaseId ? "bought" : outcome);
