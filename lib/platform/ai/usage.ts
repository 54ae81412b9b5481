import { formatCount } from "@/lib/base/counts";
import { addDays, dayIn, toDbDate } from "@/lib/base/dates";
import { config } from "@/lib/platform/config";
import { db, type Tx } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { requeue } from "@/lib/platform/jobs/lifecycle";
import { WorkPaused } from "@/lib/platform/jobs/paused";
import type { TokenCount } from "./engine";

// The cap's day is UTC's, so that changing time zone cannot reset it.
const today = () => dayIn("UTC");

const CAP_REACHED = "Today's cap of";
/** This row counts mails that were let through without the cost question. Their calls are counted as any others. */
const UNASKED_MAIL = "unasked-mail";

export async function recordUsage(usage: { userId: string; purpose: string } & TokenCount): Promise<void> {
  const { userId, purpose, inputTokens, outputTokens } = usage;
  const day = toDbDate(today());
  await db().modelUsage.upsert({
    where: { userId_day_purpose: { userId, day, purpose } },
    create: { userId, day, purpose, calls: 1, inputTokens, outputTokens },
    update: {
      calls: { increment: 1 },
      inputTokens: { increment: inputTokens },
      outputTokens: { increment: outputTokens },
    },
  });
}

export async function usageToday(userId: string) {
  const rows = await db().modelUsage.findMany({
    where: { userId, day: toDbDate(today()), purpose: { not: UNASKED_MAIL } },
    orderBy: { purpose: "asc" },
  });
  const byPurpose = rows.map(({ purpose, calls, inputTokens, outputTokens }) => ({
    purpose,
    calls,
    tokens: inputTokens + outputTokens,
  }));
  return { byPurpose, tokens: byPurpose.reduce((sum, row) => sum + row.tokens, 0) };
}

/** How many imported mails a paid model has been given today, since the user last agreed to a cost. */
export async function countUnaskedMail(userId: string, tx: Tx): Promise<number> {
  const where = { userId, day: toDbDate(today()), purpose: UNASKED_MAIL };
  return (await tx.modelUsage.findFirst({ where }))?.calls ?? 0;
}

export async function setUnaskedMail(userId: string, calls: number, tx: Tx): Promise<void> {
  const key = { userId, day: toDbDate(today()), purpose: UNASKED_MAIL };
  await tx.modelUsage.upsert({
    where: { userId_day_purpose: key },
    create: { ...key, calls, inputTokens: 0, outputTokens: 0 },
    update: { calls },
  });
}

/** Only today's use is ever read. */
export async function pruneUsage(): Promise<void> {
  await db().modelUsage.deleteMany({ where: { day: { lt: toDbDate(today()) } } });
}

export async function assertUnderCap(userId: string): Promise<void> {
  const cap = config().dailyTokenCap;
  if (cap === null || (await usageToday(userId)).tokens < cap) return;
  throw new WorkPaused(
    `${CAP_REACHED} ${formatCount(cap)} model tokens is used up. Work goes on at midnight UTC.`,
    toDbDate(addDays(today(), 1)),
  );
}

/** Run at start-up, since the cap may have been raised. Work that is still over it pauses again before any call. */
export async function resumeCappedWork(): Promise<void> {
  await requeue(Prisma.sql`status = 'paused' AND starts_with(reason, ${CAP_REACHED})`);
}
