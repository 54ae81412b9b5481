import { AppError, notFound } from "@/lib/base/errors";
import { KINDS } from "@/lib/catalog/loyalty/program";
import {
  BRANDS,
  type Brand,
  brandsNamedIn,
  brandsOfKinds,
  isSameNumber,
} from "@/lib/catalog/loyalty/programs";
import { engineName } from "@/lib/platform/ai/engine";
import { config } from "@/lib/platform/config";
import { db, transaction } from "@/lib/platform/db";
import type { MembershipStatus, Prisma, ScanCall } from "@/lib/platform/db/generated/client";
import { sendEvent } from "@/lib/platform/jobs";
import { dropStuckTask } from "@/lib/platform/jobs/tasks";
import { parseQuery } from "@/lib/readers/query/query";
import { brandHistorySchema, type ScanReport, type ScanRequest, scanSchema } from "../contract";
import { scanRequested } from "../events";
import { findsOf } from "./history";
import { closeScan, type ScanRef } from "./run";

/** How far back to look for a brand's last search. */
const SCANS_CONSULTED = 100;

/** Those listed, else those that the query names, else all of the kinds. */
function brandsAskedFor({ brands, kinds, query }: ScanRequest): Brand[] {
  if (brands) return BRANDS.filter((brand) => brands.includes(brand));
  const ofKinds = brandsOfKinds(kinds ?? ["hotel"]);
  const named = brandsNamedIn(query ?? "").filter((brand) => ofKinds.includes(brand));
  return named.length > 0 ? named : ofKinds;
}

/** Starts a scan. Asking again for the one that is running answers with its id. */
export async function startScan(userId: string, asked: ScanRequest = {}): Promise<{ id: string }> {
  const deadlineSeconds = config().scanDeadlineMs / 1000;
  const query = asked.query || null;
  if (query) parseQuery(query);
  const brands = brandsAskedFor(asked);

  return transaction(userId, async (tx) => {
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

async function tally(userId: string, calls: ScanCall[]): Promise<ScanReport["found"]> {
  const finds = calls.flatMap(findsOf);
  const cards = (await db().membership.findMany({ where: { userId } })).filter((card) =>
    finds.some(
      ({ brand, number }) =>
        brand === card.brand && number && isSameNumber(brand, number, card.membershipNumber),
    ),
  );
  const count = (wanted: MembershipStatus) => cards.filter(({ status }) => status === wanted).length;
  return { confirmed: count("confirmed"), review: count("review"), deleted: count("rejected") };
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
    found: await tally(scan.userId, scan.calls),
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
export async function lastSearches(userId: string): Promise<Partial<Record<Brand, LastSearch>>> {
  const scans = await db().scan.findMany({
    where: { userId, status: { not: "running" } },
    orderBy: { startedAt: "desc" },
    take: SCANS_CONSULTED,
    select: { brandHistory: true },
  });
  const histories = scans.map(({ brandHistory }) => brandHistorySchema.parse(brandHistory));
  const entries = BRANDS.flatMap((brand) => {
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
  return startScan(userId, { kinds: [...KINDS] });
}

/** Empties the user's cache of mail with its search history, and stops a scan that would fill it again. */
export async function clearMailCache(userId: string): Promise<void> {
  await stopRunningScan(userId);
  await db().scanCall.deleteMany({ where: { scan: { userId } } });
  await db().cachedMail.deleteMany({ where: { userId } });
}
