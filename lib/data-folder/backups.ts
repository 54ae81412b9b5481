import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

export const backupsFolder = (dataDir: string): string => join(dataDir, "backups");

/** The path of the owner's newest backup. Names start with their time, and no database is needed to find it. */
export function newestBackup(dataDir: string): string | null {
  const folder = backupsFolder(dataDir);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".jsonl.gz")) : [];
  const newest = names.sort().at(-1);
  return newest ? join(folder, newest) : null;
}
