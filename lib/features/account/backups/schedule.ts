import { dayIn } from "@/lib/base/dates";
import { AppError, isAppError, messageOf } from "@/lib/base/errors";
import { db } from "@/lib/platform/db";
import { connection } from "@/lib/platform/db/connection";
import { log } from "@/lib/platform/log";
import { serverTimeZone } from "@/lib/platform/users";
import { listHoldings } from "../archive/holdings";
import { CURRENT_FORMAT, formatAt } from "../archive/upgrades";
import { watchDeletions } from "./deleted-rows";
import { backupsIn, folderOf } from "./files";
import { backupState, withBackupsOf } from "./state";
import { writeBackup } from "./write";

const TICK_MS = 60_000;
const LOOK_EVERY_MS = 3_600_000;

/** A PostgreSQL server has backups of its own. */
export const hasBackups = (): boolean => connection().backend === "pglite";

const listUsers = () => db().user.findMany({ select: { id: true } });

function causeOf(error: unknown): string {
  if (isAppError(error)) return error.message;
  return /ENOSPC|EDQUOT|No space left/.test(messageOf(error))
    ? "The disk is full."
    : "The database could not be read, or the file not written. The log says why.";
}

/** Backs up every account from the schema that it still has. An upgrade does not go on without it. */
export async function backUpBeforeMigrating(lastMigration: string): Promise<void> {
  if (!hasBackups()) return;
  const format = formatAt(lastMigration);
  try {
    await watchDeletions(format);
    for (const { id: userId } of await listUsers())
      await withBackupsOf(userId, (signal) =>
        writeBackup({ userId, kind: "before-upgrade", format, signal }),
      );
  } catch (err) {
    log.error({ err }, "the backup before an upgrade failed");
    const message = `The database was not upgraded, because it could not be backed up first. ${causeOf(err)} The Keepsake that you had before still opens it.`;
    throw new AppError("unavailable", message, { cause: err });
  }
}

async function isDue(userId: string, folder: string): Promise<boolean> {
  const [newest] = backupsIn(folder);
  if (!newest) return (await listHoldings(userId)).length > 0;
  return dayIn(serverTimeZone(), new Date(newest.madeAt)) !== dayIn(serverTimeZone());
}

async function backUpIfDue(userId: string, signal: AbortSignal): Promise<void> {
  const { failures, incomplete } = backupState;
  try {
    // It may have been deleted while others had their turn.
    if ((await db().user.count({ where: { id: userId } })) === 0) return;
    const folder = await folderOf(userId);
    if (await isDue(userId, folder))
      await writeBackup({ userId, kind: "daily", format: CURRENT_FORMAT, signal });
    failures.delete(userId);
    if (backupsIn(folder)[0]?.isIncomplete) incomplete.add(userId);
    else incomplete.delete(userId);
  } catch (err) {
    if (signal.aborted) return;
    log.error({ err, userId }, "a backup failed");
    failures.set(userId, causeOf(err));
  }
}

/** One backup for each calendar day on which an account has changed. */
export async function makeDailyBackups(stopped?: AbortSignal): Promise<void> {
  for (const { id } of await listUsers()) {
    if (stopped?.aborted) return;
    await withBackupsOf(id, (signal) => backUpIfDue(id, AbortSignal.any([signal, stopped ?? signal])));
  }
}

/** Looks a minute after the start, then hourly by the clock, which unlike a timer goes on while a laptop sleeps. */
export async function startBackups(): Promise<() => Promise<void>> {
  if (!hasBackups()) return async () => {};
  await watchDeletions(CURRENT_FORMAT);
  const stop = new AbortController();
  let lookedAt = 0;
  let looking: Promise<void> | undefined;
  const timer = setInterval(() => {
    if (looking || Math.abs(Date.now() - lookedAt) < LOOK_EVERY_MS) return;
    lookedAt = Date.now();
    looking = makeDailyBackups(stop.signal)
      .catch((err: unknown) => log.error({ err }, "could not look for backups to make"))
      .finally(() => {
        looking = undefined;
      });
  }, TICK_MS).unref();
  return async () => {
    clearInterval(timer);
    stop.abort();
    await looking;
  };
}
