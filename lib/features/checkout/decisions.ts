import { z } from "zod";
import { type Day, fromDbDate } from "@/lib/base/dates";
import { notFound } from "@/lib/base/errors";
import { type Money, toDecimal } from "@/lib/base/money";
import { db, transaction } from "@/lib/platform/db";
import { type Decision, Prisma } from "@/lib/platform/db/generated/client";
import { decodeCursor, type Page, toPage } from "@/lib/platform/http/pages";
import { sendEvent } from "@/lib/platform/jobs";
import { type DecisionView, evidenceSchema, type LineOutcome, PARK_HOURS } from "./contract";
import { outcomesChanged } from "./events";

const PARK_MS = PARK_HOURS * 3_600_000;
const MAX_PARKED_SHOWN = 200;

interface DecisionRef {
  userId: string;
  decisionId: string;
}

function toView(row: Decision): DecisionView {
  const parkedUntil = row.outcome === "parked" && row.decidedAt ? row.decidedAt.getTime() + PARK_MS : null;
  return {
    id: row.id,
    product: row.product,
    website: row.website,
    url: row.url,
    amount: toDecimal(row.amountMinor, row.currency),
    currency: row.currency,
    date: fromDbDate(row.date),
    action: row.action,
    score: row.score,
    headline: row.reasoning,
    lines: [],
    reasoning: row.reasoning,
    engine: row.engine,
    evidence: z.array(evidenceSchema).parse(row.evidence),
    outcome: row.outcome,
    purchaseId: row.outcome === "bought" ? row.purchaseId : null,
    parkedUntil: parkedUntil === null ? null : new Date(parkedUntil).toISOString(),
    due: parkedUntil !== null && parkedUntil <= Date.now(),
  };
}

async function findDecision({ userId, decisionId }: DecisionRef): Promise<Decision> {
  const row = await db().decision.findFirst({ where: { id: decisionId, userId } });
  if (!row) throw notFound("decision");
  return row;
}

export const getDecision = async (ref: DecisionRef): Promise<DecisionView> => toView(await findDecision(ref));

export async function listDecisions(query: {
  userId: string;
  limit: number;
  cursor?: string;
}): Promise<Page<DecisionView>> {
  const before = decodeCursor(query.cursor, z.uuid());
  const rows = await db().decision.findMany({
    where: { userId: query.userId, ...(before && { id: { lt: before } }) },
    orderBy: { id: "desc" },
    take: query.limit + 1,
  });
  return toPage(rows.map(toView), query.limit, ({ id }) => id);
}

/** Those that have waited longest come first. */
export async function listParked(userId: string): Promise<DecisionView[]> {
  const rows = await db().decision.findMany({
    where: { userId, outcome: "parked" },
    orderBy: { decidedAt: "asc" },
    take: MAX_PARKED_SHOWN,
  });
  return rows.map(toView);
}

export async function recordOutcome({
  outcome,
  ...ref
}: DecisionRef & { outcome: LineOutcome | null }): Promise<DecisionView> {
  const { userId, decisionId } = ref;
  const row = await findDecision(ref);
  // A client that repeats itself must not restart the wait. Parking what is due does.
  if (row.outcome === outcome && !toView(row).due) return toView(row);

  const updated = await transaction(async (tx) => {
    if (outcome) {
      // This answer replaces the question still open from an earlier look at the same thing.
      await tx.decision.updateMany({
        where: { userId, productKey: row.productKey, outcome: "parked" },
        data: { outcome: null, decidedAt: null },
      });
    }
    await sendEvent(outcomesChanged, { userId }, tx);
    return tx.decision.update({
      where: { id: decisionId, userId },
      data: { outcome: outcome === "passed" ? null : outcome, decidedAt: outcome && new Date() },
    });
  });
  return toView(updated);
}

export async function deleteDecision({ userId, decisionId }: DecisionRef): Promise<void> {
  const { count } = await db().decision.deleteMany({ where: { id: decisionId, userId } });
  if (count === 0) throw notFound("decision");
  await sendEvent(outcomesChanged, { userId });
}

interface Days {
  userId: string;
  from: Day;
  to: Day;
}

/** Each thing whose last word was "skipped", once however often it was skipped. */
const skippedIn = ({ userId, from, to }: Days) => Prisma.sql`
  SELECT * FROM (
    SELECT DISTINCT ON ("productKey") id, outcome, date, currency, "amountMinor"
    FROM "Decision"
    WHERE "userId" = ${userId} AND outcome IS NOT NULL AND date >= ${from}::date
    ORDER BY "productKey", id DESC
  ) latest
  WHERE outcome = 'skipped' AND date <= ${to}::date`;

/** The decisions that `notSpent` adds up, newest first. */
export async function listSkipped(days: Days): Promise<DecisionView[]> {
  const skipped = await db().$queryRaw<{ id: string }[]>(skippedIn(days));
  const rows = await db().decision.findMany({
    where: { userId: days.userId, id: { in: skipped.map(({ id }) => id) } },
    orderBy: { id: "desc" },
  });
  return rows.map(toView);
}

export async function notSpent(days: Days): Promise<(Money & { count: number })[]> {
  const rows = await db().$queryRaw<{ currency: string; minor: string; count: number }[]>`
    SELECT currency::text, sum("amountMinor")::text AS minor, count(*)::int AS count
    FROM (${skippedIn(days)}) skipped
    GROUP BY currency
    ORDER BY count DESC, currency`;
  return rows.map(({ currency, minor, count }) => ({ currency, minor: Number(minor), count }));
}

export const dueParkedSql = (userId: string): Prisma.Sql => Prisma.sql`
  SELECT id FROM "Decision" WHERE "userId" = ${userId} AND outcome = 'parked'
    AND "decidedAt" <= now() - make_interval(hours => ${PARK_HOURS}::int)`;
