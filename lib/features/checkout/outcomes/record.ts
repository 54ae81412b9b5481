import { randomUUID } from "node:crypto";
import { z } from "zod";
import { addDays, type Day, dayIn, toDbDate } from "@/lib/base/dates";
import { AppError, notFound } from "@/lib/base/errors";
import { type Tx, transaction } from "@/lib/platform/db";
import type { DecisionLine } from "@/lib/platform/db/generated/client";
import { sendEvent } from "@/lib/platform/jobs";
import { getUser } from "@/lib/platform/users";
import { type DecisionView, type LineOutcome, lineOutcomeSchema, type OutcomeRequest } from "../contract";
import { type DecisionRef, getDecision } from "../decisions";
import { outcomesChanged } from "../events";
import { findThingKeys, type Look, toLook, WATCH_DAYS, WITH_DECISION } from "./looks";
import { findReplaced, outcomeOf } from "./standing";
import { toLineView } from "./view";

const MOST_EARLIER_LOOKS = 500;

const stateSchema = z.object({
  outcome: lineOutcomeSchema.nullable(),
  decidedAt: z.coerce.date().nullable(),
  decidedOn: z.coerce.date().nullable(),
  purchaseId: z.string().nullable(),
  chargeId: z.string().nullable(),
  dismissedIds: z.array(z.string()),
});

/** Unless lines are named, backing out of a cart is not about those that were let through or are known to be bought. */
function linesMeant(lines: Look[], { outcome, lines: positions }: OutcomeRequest): Look[] {
  if (positions) {
    const unknown = positions.find((position) => !lines.some((line) => line.position === position));
    if (unknown !== undefined)
      throw new AppError("invalid", `This decision has no line at position ${unknown}.`);
    return lines.filter(({ position }) => positions.includes(position));
  }
  if (outcome !== "skipped" && outcome !== "parked") return lines;
  const open = lines.filter(({ wasPassed, purchaseId }) => !wasPassed && !purchaseId);
  return open.length > 0 ? open : lines;
}

/** A client that repeats itself must not restart a wait. Parking what is due does, and skipping answers a charge. */
function isNews(line: Look, outcome: LineOutcome | null, replaced: Set<string>): boolean {
  const shown = toLineView(line, line.amount.currency, replaced);
  return outcomeOf(line) !== outcome || shown.outcome !== outcome || shown.due || shown.chargeId !== null;
}

function stateAfter(
  line: DecisionLine,
  outcome: LineOutcome | null,
  today: Day,
): z.infer<typeof stateSchema> {
  const cited = line.purchaseId ?? line.chargeId;
  const isDenied = cited !== null && outcome !== null && outcome !== "bought";
  // "That was something else" leaves the skip where it was.
  const standsByIt = isDenied && outcome === line.outcome;
  return {
    outcome,
    decidedAt: standsByIt ? line.decidedAt : outcome && new Date(),
    decidedOn: standsByIt ? line.decidedOn : outcome && toDbDate(today),
    purchaseId: null,
    chargeId: null,
    dismissedIds: isDenied ? [...line.dismissedIds, cited] : line.dismissedIds,
  };
}

/** What is parked, and whatever else had an outcome lately. */
async function listEarlierLooks(tx: Tx, { userId, decisionId }: DecisionRef, today: Day): Promise<Look[]> {
  const lately = { gte: toDbDate(addDays(today, -WATCH_DAYS)) };
  const lines = await tx.decisionLine.findMany({
    where: {
      decision: { userId, isFromSample: false, id: { not: decisionId } },
      thingKey: { not: null },
      OR: [{ outcome: "parked" }, { decision: { date: lately } }, { decidedOn: lately }],
    },
    include: WITH_DECISION,
    // In the enum's order, this leaves the many bought lines for last.
    orderBy: [{ outcome: { sort: "desc", nulls: "last" } }, { decisionId: "desc" }],
    take: MOST_EARLIER_LOOKS,
  });
  return lines.map(toLook);
}

const whereOf = ({ decisionId, position }: DecisionLine) => ({
  decisionId_position: { decisionId, position },
});

async function takeBack(tx: Tx, lines: Look[]): Promise<void> {
  for (const line of lines) {
    const data = stateSchema.safeParse(line.before).data;
    if (data) await tx.decisionLine.update({ where: whereOf(line), data });
  }
}

export async function recordOutcome({
  userId,
  decisionId,
  ...request
}: DecisionRef & OutcomeRequest): Promise<DecisionView> {
  const ref = { userId, decisionId };
  const { outcome } = request;
  if (request.undo && outcome) throw new AppError("invalid", "An undo takes a null outcome.");
  const today = dayIn((await getUser(userId)).timeZone);

  await transaction(userId, async (tx) => {
    const stored = await tx.decisionLine.findMany({
      where: { decisionId, decision: { userId } },
      include: WITH_DECISION,
    });
    if (stored.length === 0) throw notFound("decision");
    const meant = linesMeant(stored.map(toLook), request);
    await sendEvent(outcomesChanged, { userId }, tx);
    if (request.undo) return takeBack(tx, meant);

    const replaced = await findReplaced(userId, [decisionId], tx);
    const changed = meant.filter((line) => isNews(line, outcome, replaced));
    const unkeyed = changed.filter(({ thingKey }) => !thingKey);
    const earlier = unkeyed.length > 0 ? await listEarlierLooks(tx, ref, today) : [];
    const keys = findThingKeys(
      unkeyed,
      earlier,
      stored.flatMap(({ thingKey }) => thingKey ?? []),
    );
    for (const line of changed) {
      const thingKey = line.thingKey ?? keys.get(line) ?? randomUUID();
      await tx.decisionLine.update({
        where: whereOf(line),
        data: { ...stateAfter(line, outcome, today), thingKey, before: stateSchema.parse(line) },
      });
    }
  });
  return getDecision(ref);
}
