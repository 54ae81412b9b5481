import { createReadStream } from "node:fs";
import { notFound } from "@/lib/base/errors";
import type { BackupList } from "./contract";
import { forgetDeletions, lastDeletion } from "./deleted-rows";
import { backupsIn, eraseBackupsIn, folderOf, markBackup, pathIn } from "./files";
import { hasBackups } from "./schedule";
import { backupState, withBackupsOf } from "./state";

interface BackupRef {
  userId: string;
  name: string;
}

export async function listBackups(userId: string): Promise<BackupList> {
  return { items: backupsIn(await folderOf(userId)), failure: backupState.failures.get(userId) ?? null };
}

async function findBackup({ userId, name }: BackupRef) {
  const folder = await folderOf(userId);
  const backup = backupsIn(folder).find((listed) => listed.name === name);
  if (!backup) throw notFound("backup");
  return { folder, backup };
}

export async function readBackup(ref: BackupRef): Promise<AsyncIterable<Uint8Array>> {
  const { folder, backup } = await findBackup(ref);
  return createReadStream(pathIn(folder, backup.name));
}

/** The user does without what an incomplete backup lacks, so later backups are measured against it. */
export function acceptBackup(ref: BackupRef): Promise<void> {
  return withBackupsOf(ref.userId, async () => {
    const { folder, backup } = await findBackup(ref);
    markBackup(folder, backup, false);
    if (!backupsIn(folder)[0]?.isIncomplete) backupState.incomplete.delete(ref.userId);
  });
}

/**
 * Erases the user's backups, one that is being written too, and makes none until `deleteRows` has ended. They go
 * first, because after a kill nothing would say whose rows had been deleted.
 */
export function eraseBackupsThen(userId: string, deleteRows: () => Promise<void>): Promise<void> {
  backupState.running.get(userId)?.stop.abort();
  return withBackupsOf(userId, async () => {
    eraseBackupsIn(await folderOf(userId));
    backupState.failures.delete(userId);
    backupState.incomplete.delete(userId);
    await deleteRows();
    if (hasBackups()) await forgetDeletions(userId, await lastDeletion());
  });
}
