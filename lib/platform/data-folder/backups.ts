import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** Marks a backup that lacks rows which nobody deleted, or that cannot be read. */
export const INCOMPLETE = "-incomplete";
export const BACKUP_EXTENSION = ".jsonl.gz";

/** The owner's backups lie in it, and other users' in folders below it. */
export const backupsFolder = (dataDir: string): string =>
  join(/* turbopackIgnore: true */ dataDir, "backups");

/** The path of the owner's newest good backup. Names start with their time, so no database is needed to find it. */
export function newestBackup(dataDir: string): string | null {
  const folder = backupsFolder(dataDir);
  const newest = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(BACKUP_EXTENSION) && !name.includes(INCOMPLETE))
    .sort()
    .at(-1);
  return newest ? join(/* turbopackIgnore: true */ folder, newest) : null;
}
