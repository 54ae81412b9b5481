import { z } from "zod";
import { isAppError } from "@/lib/base/errors";
import { type Brand, brandSchema } from "@/lib/catalog/loyalty/programs";
import { describeUnsearchedMail } from "@/lib/features/mail";
import { BUILT_IN } from "@/lib/platform/ai/engine";
import { db, type Tx, transaction } from "@/lib/platform/db";
import type { Scan, ScanCall, ScanStatus } from "@/lib/platform/db/generated/client";
import { isWorkPaused, type WorkPaused } from "@/lib/platform/jobs/paused";
import { brandHistorySchema } from "../contract";
import { applyHints } from "../save-sightings";
import { findsOf, summariseBrand } from "./history";

export interface ScanRef {
  userId: string;
  scanId: string;
}

/** What a step knows of the scan that it is part of. */
export interface ScanRun extends ScanRef {
  brands: Brand[];
  query: string | null;
  engine: string;
  /** When a model must hand over to the plan. */
  handOverAt: number;
  /** Aborts when the scan is stopped or its deadline passes. */
  signal: AbortSignal;
}

const STOP_CHECK_MS = 1000;
/** A slow model must leave the plan this share of the scan's time. */
const TIME_FOR_THE_PLAN = 1 / 3;

export const listCalls = (scanId: string, tx: Tx = db()): Promise<ScanCall[]> =>
  tx.scanCall.findMany({ where: { scanId }, orderBy: { id: "asc" } });

/** Runs `change` in a transaction, unless the scan has ended. */
export function whileRunning({ userId, scanId }: ScanRef, change: (tx: Tx, scan: Scan) => Promise<unknown>) {
  return transaction(userId, async (tx) => {
    const scan = await tx.scan.findFirst({ where: { id: scanId, userId, status: "running" } });
    if (scan) await change(tx, scan);
    return scan !== null;
  });
}

export async function writeHistory(tx: Tx, scan: Scan, brands: Brand[], { isFinished = false } = {}) {
  const calls = await listCalls(scan.id, tx);
  const entries = brands.map((brand) => [brand, summariseBrand(calls, brand, isFinished)]);
  const brandHistory = { ...brandHistorySchema.parse(scan.brandHistory), ...Object.fromEntries(entries) };
  await tx.scan.update({ where: { id: scan.id }, data: { brandHistory } });
}

const passedOverSchema = z.record(z.string(), z.string());

/** A mailbox that fails once is left out of the rest of the scan, so that no query waits for it again. */
export async function passingOver(ref: ScanRef) {
  const scan = await db().scan.findFirst({ where: { id: ref.scanId }, select: { passedOver: true } });
  return {
    skip: Object.keys(passedOverSchema.parse(scan?.passedOver ?? {})),
    onFailure: (address: string, cause: string) =>
      whileRunning(ref, (tx, { id, passedOver }) =>
        tx.scan.update({
          where: { id },
          data: { passedOver: { ...passedOverSchema.parse(passedOver), [address]: cause } },
        }),
      ),
  };
}

async function describeUnsearched(tx: Tx, { userId, passedOver }: Scan): Promise<string | null> {
  const failed = Object.entries(passedOverSchema.parse(passedOver)).map(
    ([address, cause]) => `${address} was skipped. ${cause}`,
  );
  return [...failed, await describeUnsearchedMail(tx, userId)].filter(Boolean).join(" ") || null;
}

/** Ends a running scan, keeping all that it found. The first ending stands. */
export async function closeScan(
  ref: ScanRef,
  status: Exclude<ScanStatus, "running">,
  error?: string,
): Promise<void> {
  await whileRunning(ref, async (tx, scan) => {
    const calls = await listCalls(scan.id, tx);
    // For a scan that ends before the plan has closed each brand.
    await applyHints(tx, ref.userId, calls.flatMap(findsOf));
    const searched = [...new Set(calls.map(({ brand }) => brandSchema.parse(brand)))];
    if (status === "done") await writeHistory(tx, scan, searched, { isFinished: true });
    await tx.scanTurn.deleteMany({ where: { scanId: scan.id } });
    await tx.scan.update({
      where: { id: scan.id },
      data: {
        status,
        error: status === "done" ? await describeUnsearched(tx, scan) : (error ?? null),
        finishedAt: new Date(),
      },
    });
  });
}

/** No runner interrupts a step, so the step itself watches the scan's row. */
function watch({ scanId }: ScanRef, deadlineAt: Date) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const deadline = setTimeout(abort, deadlineAt.getTime() - Date.now());
  const poll = setInterval(async () => {
    // When the database is down, the step's own next query reports it.
    const running = await db()
      .scan.count({ where: { id: scanId, status: "running" } })
      .catch(() => null);
    if (running === 0) abort();
  }, STOP_CHECK_MS);
  const release = () => {
    clearTimeout(deadline);
    clearInterval(poll);
  };
  return { signal: controller.signal, release };
}

async function startClock(scan: Scan): Promise<Date> {
  const deadlineAt = new Date(Date.now() + scan.deadlineSeconds * 1000);
  await db().scan.updateMany({ where: { id: scan.id }, data: { deadlineAt, error: null } });
  return deadlineAt;
}

/** At the model's daily cap the scan waits, with its clock stopped, until the runner resumes it. */
async function pauseScan(ref: ScanRef, pause: WorkPaused): Promise<never> {
  await whileRunning(ref, (tx, { id }) =>
    tx.scan.update({ where: { id }, data: { deadlineAt: null, error: pause.message } }),
  );
  throw pause;
}

/**
 * Does one step of a scan, and says whether another should follow. A failure of the mailbox or the
 * model has been retried by then, so it ends the scan with its cause, for the user who is watching.
 */
export async function advanceScan(ref: ScanRef, work: (run: ScanRun) => Promise<boolean>): Promise<boolean> {
  const scan = await db().scan.findFirst({
    where: { id: ref.scanId, userId: ref.userId, status: "running" },
  });
  if (!scan) return false;
  const deadlineAt = scan.deadlineAt ?? (await startClock(scan));
  if (deadlineAt <= new Date()) return closeScan(ref, "timed_out").then(() => false);

  const { signal, release } = watch(ref, deadlineAt);
  try {
    const brands = scan.brands.map((brand) => brandSchema.parse(brand));
    const handOverAt = deadlineAt.getTime() - Math.round(scan.deadlineSeconds * 1000 * TIME_FOR_THE_PLAN);
    return await work({ ...ref, brands, query: scan.query, engine: scan.engine, handOverAt, signal });
  } catch (error) {
    if (signal.aborted) await closeScan(ref, "timed_out");
    else if (isWorkPaused(error)) await pauseScan(ref, error);
    else if (isAppError(error)) await closeScan(ref, "failed", error.message);
    else throw error;
    return false;
  } finally {
    release();
  }
}

/** What the job needs in order to lay out its steps. */
export async function describeScan({
  userId,
  scanId,
}: ScanRef): Promise<{ brands: Brand[]; engine: string }> {
  const scan = await db().scan.findFirst({ where: { id: scanId, userId } });
  // A scan of the sample goes with it, perhaps before its job starts.
  if (!scan) return { brands: [], engine: BUILT_IN };
  return { brands: brandSchema.array().parse(scan.brands), engine: scan.engine };
}
