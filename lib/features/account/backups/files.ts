import { existsSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { DAY_MS } from "@/lib/base/dates";
import { config } from "@/lib/platform/config";
import { sha256 } from "@/lib/platform/config/crypto";
import { BACKUP_EXTENSION, backupsFolder, INCOMPLETE } from "@/lib/platform/data-folder/backups";
import { db } from "@/lib/platform/db";
import { type Backup, backupKindSchema } from "./contract";

const KEPT = { daily: 5, "before-upgrade": 2, incomplete: 2 };
/** Or what the user has erased since would be kept until two more upgrades. */
const BEFORE_UPGRADE_KEPT_MS = 30 * DAY_MS;
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)Z-([a-z-]+?)(-incomplete)?\.jsonl\.gz$/;

export const pathIn = (folder: string, name: string): string =>
  join(/* turbopackIgnore: true */ folder, name);

/** Named after the Google account, so that its user finds the backups again in a new database. */
export async function folderOf(userId: string): Promise<string> {
  const { isOwner, googleId } = await db().user.findUniqueOrThrow({
    where: { id: userId },
    select: { isOwner: true, googleId: true },
  });
  const root = backupsFolder(config().dataDir);
  return isOwner ? root : pathIn(root, `user-${sha256(googleId ?? userId).slice(0, 24)}`);
}

export function nameOf({ madeAt, kind, isIncomplete }: Omit<Backup, "name" | "bytes">): string {
  const time = madeAt.slice(0, 19).replaceAll(":", "-");
  return `${time}Z-${kind}${isIncomplete ? INCOMPLETE : ""}${BACKUP_EXTENSION}`;
}

function filesIn(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name);
}

/** Newest first. */
export function backupsIn(folder: string): Backup[] {
  return filesIn(folder)
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, hour, minute, second, word, mark] = NAME.exec(name) ?? [];
      const kind = backupKindSchema.safeParse(word).data;
      if (!kind) return [];
      const bytes = statSync(pathIn(folder, name)).size;
      return { name, kind, madeAt: `${hour}:${minute}:${second}Z`, bytes, isIncomplete: mark !== undefined };
    });
}

export function markBackup(folder: string, backup: Backup, isIncomplete: boolean): void {
  renameSync(pathIn(folder, backup.name), pathIn(folder, nameOf({ ...backup, isIncomplete })));
}

/** Each kind makes room only among its own, so incomplete backups never push out good ones. */
export function pruneBackups(folder: string): void {
  const seen = { daily: 0, "before-upgrade": 0, incomplete: 0 };
  for (const { name, kind, madeAt, isIncomplete } of backupsIn(folder)) {
    const group = isIncomplete ? "incomplete" : kind;
    const isOutdated =
      group === "before-upgrade" &&
      seen.daily > 0 &&
      Date.now() - Date.parse(madeAt) > BEFORE_UPGRADE_KEPT_MS;
    if (++seen[group] > KEPT[group] || isOutdated) rmSync(pathIn(folder, name));
  }
}

/** Drafts too. The folders below the owner's are other users'. */
export function eraseBackupsIn(folder: string): void {
  for (const name of filesIn(folder)) rmSync(pathIn(folder, name));
  if (folder !== backupsFolder(config().dataDir)) rmSync(folder, { recursive: true, force: true });
}
