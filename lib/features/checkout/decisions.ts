import { z } from "zod";
import type { Day } from "@/lib/base/dates";
import { notFound } from "@/lib/base/errors";
import type { Money } from "@/lib/base/money";
import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { decodeCursor, type Page, toPage } from "@/lib/platform/http/pages";
import { sendEvent } from "@/lib/platform/jobs";
import type { DecisionView } from "./contract";
import { outcomesChanged } from "./events";
import { findReplaced, type LineRef, lineKey, standingSql } from "./outcomes/standing";
import { narrowed, toView, WITH_LINES } from "./outcomes/view";

export interface DecisionRef {
  userId: string;
  decisionId: string;
}

/** Newest first. */
async function findViews(userId: string, id: Prisma.DecisionWhereInput["id"], take?: number) {
  const rows = await db().decision.findMany({
    where: { userId, id },
    include: WITH_LINES,
    orderBy: { id: "desc" },
    take,
  });
  const replaced = await findReplaced(
    userId,
    rows.map((row) => row.id),
  );
  return rows.map((row) => toView(row, replaced));
}

export async function getDecision({ userId, decisionId }: DecisionRef): Promise<DecisionView> {
  const [decision] = await findViews(userId, decisionId);
  if (!decision) throw notFound("decision");
  return decision;
}

export async function listDecisions(query: {
  userId: string;
  limit: number;
  cursor?: string;
}): Promise<Page<DecisionView>> {
  const before = decodeCursor(query.cursor, z.uuid());
  const decisions = await findViews(query.userId, before ? { lt: before } : undefined, query.limit + 1);
  return toPage(decisions, query.limit, ({ id }) => id);
}

/** The decisions that hold these lines, each with those lines alone. `lines` is built on `standingSql`. */
export async function listWithLines(userId: string, lines: Prisma.Sql): Promise<DecisionView[]> {
  const refs = await db().$queryRaw<LineRef[]>`SELECT l."decisionId", l.position FROM ${lines}`;
  if (refs.length === 0) return [];
  const keys = new Set(refs.map(lineKey));
  const decisions = await findViews(userId, { in: [...new Set(refs.map(({ decisionId }) => decisionId))] });
  return decisions.map((decision) =>
    narrowed(decision, ({ position }) => keys.has(lineKey({ decisionId: decision.id, position }))),
  );
}

/** Those that have waited longest come first. */
export async function listParked(userId: string): Promise<DecisionView[]> {
  const parked = await listWithLines(userId, standingSql(userId, "parked"));
  return parked.sort((a, b) => (a.parkedUntil ?? "").localeCompare(b.parkedUntil ?? ""));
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

const skippedIn = ({ userId, from, to }: Days) => Prisma.sql`
  ${standingSql(userId, "skipped")} AND l."chargeId" IS NULL AND l."decidedOn" BETWEEN ${from}::date AND ${to}::date`;

/** What `notSpent` adds up, newest first. */
export const listSkipped = (days: Days): Promise<DecisionView[]> =>
  listWithLines(days.userId, skippedIn(days));

/** Each thing whose last word is "skipped", once, unless a receipt or a charge says otherwise. */
export async function notSpent(days: Days): Promise<(Money & { count: number })[]> {
  const rows = await db().$queryRaw<{ currency: string; minor: string; count: number }[]>`
    SELECT d.currency::text, sum(l."amountMinor")::text AS minor, count(*)::int AS count
    FROM ${skippedIn(days)}
    GROUP BY d.currency
    ORDER BY count DESC, d.currency`;
  return rows.map(({ currency, minor, count }) => ({ currency, minor: Number(minor), count }));
}
