import { existsSync } from "node:fs";
import { join } from "node:path";
import { AppError } from "@/lib/base/errors";
import { newestBackup } from "./backups";

/** A folder of this name is the owner's word that a new database may take the old one's place. */
export const DAMAGED_DATABASE = "database.damaged";

/** The refusal to start on a damaged folder: what is wrong, the newest backup, and the way back. */
export function damagedFolder(dataDir: string, problem: string, otherWay?: string): AppError {
  const backup = newestBackup(dataDir);
  const [database, aside] = [join(dataDir, "database"), join(dataDir, DAMAGED_DATABASE)];
  const lines = [
    `The data folder ${dataDir} is damaged or half copied: ${problem}. Nothing in it was changed.`,
    backup ? `The newest backup is ${backup}.` : "It holds no backup.",
    ["If you have a whole copy of the folder, put that back.", otherWay].filter(Boolean).join(" "),
    "Otherwise:",
    existsSync(database) ? `  1. Rename ${database} to ${aside}` : `  1. Create an empty folder ${aside}`,
    "  2. Start Keepsake, which makes a new database",
    backup
      ? `  3. Run: keepsake restore "${backup}"`
      : "  3. Run `keepsake restore FILE` if you have an export, or else import your files again",
  ];
  return new AppError("unavailable", lines.join("\n"));
}
