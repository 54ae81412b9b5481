import { AppError, notFound } from "@/lib/base/errors";
import { HOTEL_BRANDS, type HotelBrand } from "@/lib/catalog/loyalty/hotel-senders";
import { brandsNamedIn } from "@/lib/catalog/loyalty/programs";
import { engineName } from "@/lib/platform/ai/engine";
import { config } from "@/lib/platform/config";
import { db, lockUser, transaction } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/db/generated/client";
import { sendEvent } from "@/lib/platform/jobs";
import { dropStuckTask } from "@/lib/platform/jobs/tasks";
import { parseQuery } from "@/lib/readers/query/query";
import { brandHistorySchema, type ScanReport, type ScanRequest, scanSchema } from "../contract";
import { scanRequested } from "../events";
import { findsOf } from "./history";
import { closeScan, type ScanRef } from "./run";

/** How far back to look for a brand's last search. */
const SCANS_CONSULTED = 100;

/** Starts a scan. Asking again for the one that is running answers with its id. */
export async function startScan(userId: string, asked: ScanRequest = {}): Promise<{ id: string }> {
  const deadlineSeconds = config().scanDeadlineMs / 1000;
  const query = asked.query || null;
  if (query) parseQuery(query);
  const named = asked.brands ?? brandsNamedIn(query ?? "");
  const brands = HOTEL_BRANDS.filter((brand) => named.length === 0 || named.includes(brand));

  return transaction(async (tx) => {
    await lockUser(tx, userId, "cards");
    const running = await tx.scan.findFirst({ where: { userId, status: "running" } });
    if (running?.query === query && running.brands.join() === brands.join()) return { id: running.id };
    if (running)
      throw new AppError("conflict", "Another scan is running. Stop it, or wait for it to finish.");
    await tx.scanCall.deleteMany({ where: { scan: { userId } } });
    const { id } = await tx.scan.create({
      data: { userId, brands, query, deadlineSeconds, engine: engineName(), brandHistory: {} },
    });
    await sendEvent(scanRequested, { userId, scanId: id }, tx);
    return { id };
  });
}

async function findScan(where: Prisma.ScanWhereInput): Promise<ScanReport | null> {
  const scan = await db().scan.findFirst({
    where,
    orderBy: { startedAt: "desc" },
    include: { calls: { orderBy: { id: "asc" } } },
  });
  if (!scan) return null;
  return scanSchema.parse({
    ...scan,
    startedAt: scan.startedAt.toISOString(),
    finishedAt: scan.finishedAt?.toISOString() ?? null,
    calls: scan.calls.map((call) => ({
      ...call,
      found:
        call.tool === "searchGmail"
          ? call.emailIds.length
          : findsOf(call).filter(({ number }) => number).length,
    })),
  });
}

export const latestScan = (userId: string): Promise<ScanReport | null> => findScan({ userId });

export async function getScan({ userId, scanId }: ScanRef): Promise<ScanReport> {
  const scan = await findScan({ userId, id: scanId });
  if (!scan) throw notFound("scan");
  return scan;
}

async function stop(ref: ScanRef): Promise<void> {
  await closeScan(ref, "stopped");
  await dropStuckTask(scanRequested, ref);
}

export async function stopScan(ref: ScanRef): Promise<ScanReport> {
  await stop(ref);
  return getScan(ref);
}

export interface LastSearch {
  at: string;
  /** False when the scan ended before it was through with the brand. */
  isComplete: boolean;
  queries: string[];
}

/** Each brand's latest search, among the scans that have ended. */
export async function lastSearches(userId: string): Promise<Partial<Record<HotelBrand, LastSearch>>> {
  const scans = await db().scan.findMany({
    where: { userId, status: { not: "running" } },
    orderBy: { startedAt: "desc" },
    take: SCANS_CONSULTED,
    select: { brandHistory: true },
  });
  const histories = scans.map(({ brandHistory }) => brandHistorySchema.parse(brandHistory));
  const entries = HOTEL_BRANDS.flatMap((brand) => {
    const entry = histories.find((history) => history[brand]?.attempts.length)?.[brand];
    const at = entry?.attempts.at(-1)?.attemptedAt;
    if (!entry || !at) return [];
    const queries = entry.attempts.map(({ query }) => query);
    return [[brand, { at, isComplete: entry.status !== "searching", queries }] as const];
  });
  return Object.fromEntries(entries);
}

/** For scans whose job was lost. One that is alive notices its own deadline. */
export async function closeOverdueScans(): Promise<number> {
  const overdue = await db().scan.findMany({ where: { status: "running", deadlineAt: { lt: new Date() } } });
  for (const { id, userId } of overdue) await closeScan({ userId, scanId: id }, "timed_out");
  return overdue.length;
}

async function stopRunningScan(userId: string): Promise<void> {
  const running = await db().scan.findFirst({ where: { userId, status: "running" } });
  if (running) await stop({ userId, scanId: running.id });
}

/** For a mailbox that was just connected: a scan already under way has passed some brands without it. */
export async function scanAfresh(userId: string): Promise<{ id: string }> {
  await stopRunningScan(userId);
  return startScan(userId);
}

/** Empties the user's cache of mail with its search history, and stops a scan that would fill it again. */
export async function clearMailCache(userId: string): Promise<void> {
  await stopRunningScan(userId);
  await db().scanCall.deleteMany({ where: { scan: { userId } } });
  await db().cachedMail.deleteMany({ where: { userId } });
}
