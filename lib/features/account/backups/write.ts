import { mkdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { MEGABYTE } from "@/lib/base/bytes";
import { AppError, isAppError } from "@/lib/base/errors";
import { syncDirectory } from "@/lib/platform/data-folder/durable";
import { hasRoomFor } from "@/lib/platform/data-folder/free-space";
import { log } from "@/lib/platform/log";
import { UserCache } from "@/lib/platform/users/user-cache";
import { exportArchive } from "../archive/export";
import type { Format } from "../archive/upgrades";
import { currentNameOf } from "../archive/upgrades/format-1";
import type { Backup, BackupKind } from "./contract";
import { forgetDeletions, lastDeletion, listDeleted, watchedTables } from "./deleted-rows";
import { backupsIn, folderOf, markBackup, nameOf, pathIn, pruneBackups } from "./files";
import { digestOfAccount, type Summary, summariseFile } from "./summary";

const DRAFT = "draft.partial";
const CHECK_ROOM_EVERY_BYTES = 8 * MEGABYTE;

interface BackupJob {
  userId: string;
  kind: BackupKind;
  format: Format;
  signal: AbortSignal;
}

const summaries = new UserCache<Summary>();

/** The newest of `backups` that can be read. One that cannot is marked on the way. */
async function newestReadable(folder: string, backups: Backup[], signal: AbortSignal) {
  for (const backup of backups) {
    const path = pathIn(folder, backup.name);
    const { size, mtimeMs } = await stat(path);
    try {
      const slot = `${folder} ${backup.isIncomplete}`;
      const summary = await summaries.get(slot, [path, size, mtimeMs], () => summariseFile(path, signal));
      return { ...backup, summary };
    } catch (err) {
      if (!isAppError(err) || err.code !== "unreadable") throw err;
      log.warn({ err, path }, "a backup cannot be read");
      markBackup(folder, backup, true);
    }
  }
}

async function hasLostRows({ userId, format }: BackupJob, earlier: Summary, now: Summary): Promise<boolean> {
  const deleted = await listDeleted(userId);
  return (await watchedTables(format))
    .map(currentNameOf)
    .some((table) =>
      [...(earlier.ids.get(table) ?? [])].some((id) => !now.ids.get(table)?.has(id) && !deleted.has(id)),
    );
}

async function* whileThereIsRoom(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let unchecked = Number.POSITIVE_INFINITY;
  for await (const chunk of chunks) {
    if (unchecked > CHECK_ROOM_EVERY_BYTES) {
      if (!hasRoomFor(CHECK_ROOM_EVERY_BYTES)) throw new AppError("unavailable", "The disk is too full.");
      unchecked = 0;
    }
    unchecked += chunk.length;
    yield chunk;
  }
}

async function writeDraft(path: string, { userId, format, signal }: BackupJob): Promise<void> {
  const archive = await exportArchive(userId, format);
  try {
    await writeFile(path, whileThereIsRoom(archive), { mode: 0o600, flush: true, signal });
  } finally {
    archive.destroy();
  }
}

/** Later than the newest backup, even if the clock was put back. */
function nextTime(folder: string): string {
  const [newest] = backupsIn(folder);
  return new Date(Math.max(Date.now(), newest ? Date.parse(newest.madeAt) + 1000 : 0)).toISOString();
}

/** Backs the account up, unless the newest backup already has it as it is. */
export async function writeBackup(job: BackupJob): Promise<void> {
  const { userId, kind, format, signal } = job;
  const folder = await folderOf(userId);
  const draft = pathIn(folder, DRAFT);
  await rm(draft, { force: true });

  const newest = await newestReadable(folder, backupsIn(folder), signal);
  // A daily backup is soon replaced, so it does not stand in for the one before an upgrade.
  const mayServe = newest && (kind === "daily" || newest.kind === kind);
  if (mayServe && newest.summary.digest === (await digestOfAccount(userId, format, signal))) return;

  const goodOnes = backupsIn(folder).filter(({ isIncomplete }) => !isIncomplete);
  const earlier = (await newestReadable(folder, goodOnes, signal))?.summary;
  const deletedSoFar = await lastDeletion();
  await mkdir(folder, { recursive: true, mode: 0o700 });
  try {
    await writeDraft(draft, job);
    const summary = await summariseFile(draft, signal);
    const isIncomplete = earlier !== undefined && (await hasLostRows(job, earlier, summary));
    await rename(draft, pathIn(folder, nameOf({ madeAt: nextTime(folder), kind, isIncomplete })));
    syncDirectory(folder);
    if (!isIncomplete) await forgetDeletions(userId, deletedSoFar);
  } finally {
    await rm(draft, { force: true });
  }
  pruneBackups(folder);
}
