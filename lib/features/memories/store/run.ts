import { randomUUID } from "node:crypto";
import { dayNumber, fromDbDate, toDbDate } from "@/lib/base/dates";
import { hasModel } from "@/lib/platform/ai/engine";
import { db, type Tx, transaction } from "@/lib/platform/db";
import { sendEvent } from "@/lib/platform/jobs";
import { yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";
import { log } from "@/lib/platform/log";
import { doubtsRaised, purchasesArrived, wordingWanted } from "../events";
import type { Pair } from "../reconcile/types";
import type { Span } from "../reconcile/windows";
import { saveTypedDescriptions, updateHeirs } from "./edits";
import { writeIncome } from "./income";
import { unindexLostMemories } from "./index-memories";
import { rangeOf } from "./load";
import { upsertRows } from "./memory-row";
import { settleMerchants } from "./merchants";
import { followMergedPurchases } from "./merged-purchases";
import { applyOverrides } from "./overrides";
import { writeOwedRefunds } from "./owed-refunds";
import { type Plan, planFor } from "./plan";
import { changeMemories, setRun } from "./state";

/** PGlite answers nobody else during a transaction, so each writes this many memories at most. */
const ROWS_PER_WRITE = 100;

interface Run {
  userId: string;
  id: string;
  changes: number;
  stale: Span;
}

function startRun(userId: string): Promise<Run | null> {
  return transaction(userId, async (tx) => {
    const marked = await tx.staleDays.findUnique({ where: { userId } });
    if (!marked?.from || !marked.until) return null;
    const { from: staleFrom, until: staleUntil, changes } = marked;
    const id = randomUUID();
    await setRun(tx, userId, id);
    await tx.staleDays.update({ where: { userId }, data: { nextFrom: null, nextUntil: null } });
    // A booking that was changed or removed may have enriched a charge many months later.
    const { _max } = await tx.memory.aggregate({
      where: { userId, receiptDate: { gte: staleFrom, lte: staleUntil } },
      _max: { sourceDate: true },
    });
    const until = _max.sourceDate && _max.sourceDate > staleUntil ? _max.sourceDate : staleUntil;
    const stale = { from: dayNumber(fromDbDate(staleFrom)), until: dayNumber(fromDbDate(until)) };
    return { userId, id, changes, stale };
  });
}

/** Does nothing, and gives false, once a later run has started: that one covers these days too. */
function writeAs({ userId, id }: Run, work: (tx: Tx) => Promise<void>): Promise<boolean> {
  return changeMemories(userId, async (tx) => {
    const isLatest = (await tx.memoryState.count({ where: { userId, runId: id } })) > 0;
    if (isLatest) await work(tx);
    return isLatest;
  });
}

/** Writes what differs from the stored memories, newest first, since those are on screen. */
async function writeMemories(run: Run, { memories, stored, toRow }: Plan): Promise<boolean> {
  const wanted = new Set(memories.map(({ source }) => source.id));
  const gone = [...stored.keys()].filter((id) => !wanted.has(id));
  const newestFirst = memories.toSorted((a, b) => b.source.day - a.source.day);
  for (let start = 0; start < Math.max(newestFirst.length, gone.length); start += ROWS_PER_WRITE) {
    await yieldToRequests();
    const removed = gone.slice(start, start + ROWS_PER_WRITE);
    const rows = newestFirst
      .slice(start, start + ROWS_PER_WRITE)
      .map(toRow)
      .filter(({ id, signature }) => stored.get(id)?.signature !== signature);
    if (rows.length === 0 && removed.length === 0) continue;
    const isWritten = await writeAs(run, async (tx) => {
      if (removed.length > 0) await tx.memory.deleteMany({ where: { id: { in: removed } } });
      await upsertRows(tx, run.userId, rows);
      await saveTypedDescriptions(tx, run.userId, rows);
      const formerHeirs = await updateHeirs(tx, run.userId, rows);
      await applyOverrides(tx, run.userId, [...rows.map(({ id }) => id), ...formerHeirs], { areNew: true });
    });
    if (!isWritten) return false;
  }
  return true;
}

async function writeDoubts(tx: Tx, userId: string, span: Span | null, doubts: Pair[]): Promise<void> {
  await tx.doubtfulPair.deleteMany({ where: { userId, receiptDate: rangeOf(span) } });
  await tx.doubtfulPair.createMany({
    data: doubts.map(({ receipt, charge, score, reasons }) => ({
      userId,
      purchaseId: receipt.id,
      transactionId: charge.id,
      receiptDate: toDbDate(receipt.date),
      score,
      reasons,
    })),
    skipDuplicates: true,
  });
}

async function callOnModel(tx: Tx, userId: string, doubts: Pair[]): Promise<void> {
  if (!hasModel()) return;
  if (doubts.length > 0) await sendEvent(doubtsRaised, { userId }, tx);
  const unworded = await tx.memory.findFirst({ where: { userId, awaitsModel: true }, select: { id: true } });
  if (unworded) await sendEvent(wordingWanted, { userId }, tx);
}

async function carryOut(run: Run): Promise<boolean> {
  const { userId } = run;
  await followMergedPurchases(userId);
  const plan = await planFor(userId, run.stale);
  const { span, doubts, income, owed } = plan;
  if (!(await writeMemories(run, plan))) return false;
  await unindexLostMemories(userId);
  return writeAs(run, async (tx) => {
    await writeDoubts(tx, userId, span, doubts);
    await writeIncome(tx, userId, span, income);
    await writeOwedRefunds(tx, userId, span, owed);
    await settleMerchants(tx, userId);
    await tx.$executeRaw`UPDATE "StaleDays" SET "from" = "nextFrom", "until" = "nextUntil" WHERE "userId" = ${userId}`;
    await callOnModel(tx, userId, doubts);
    await sendEvent(purchasesArrived, { userId }, tx);
  });
}

/**
 * Brings the memories of the stale days up to date. The days stay marked until a run finishes, so one that is
 * killed or overtaken is simply done again. Gives false when it was overtaken.
 */
export async function reconcileStaleDays(userId: string): Promise<boolean> {
  const run = await startRun(userId);
  if (!run) return true;
  try {
    return await carryOut(run);
  } catch (error) {
    // A record in the plan may have been deleted since. That change has asked for another run.
    if ((await db().staleDays.count({ where: { userId, changes: run.changes } })) > 0) throw error;
    log.debug({ err: error }, "records changed under a run");
    return false;
  }
}
