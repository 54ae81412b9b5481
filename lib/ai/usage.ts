import { config } from "@/lib/config";
import { formatCount } from "@/lib/counts";
import { addDays, dayIn, toDbDate } from "@/lib/dates";
import { db } from "@/lib/db";
import { WorkPaused } from "@/lib/events/paused";
import type { TokenCount } from "./engine";

// The cap's day is UTC's, so that changing time zone cannot reset it.
const today = () => dayIn("UTC");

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
    where: { userId, day: toDbDate(today()) },
    orderBy: { purpose: "asc" },
  });
  const byPurpose = rows.map(({ purpose, calls, inputTokens, outputTokens }) => ({
    purpose,
    calls,
    tokens: inputTokens + outputTokens,
  }));
  return { byPurpose, tokens: byPurpose.reduce((sum, row) => sum + row.tokens, 0) };
}

/** Only today's use is ever read. */
export async function pruneUsage(): Promise<void> {
  await db().modelUsage.deleteMany({ where: { day: { lt: toDbDate(today()) } } });
}

export async function assertUnderCap(userId: string): Promise<void> {
  const cap = config().dailyTokenCap;
  if (cap === null || (await usageToday(userId)).tokens < cap) return;
  throw new WorkPaused(
    `Today's cap of ${formatCount(cap)} model tokens is used up. Work goes on at midnight UTC.`,
    toDbDate(addDays(today(), 1)),
  );
}
