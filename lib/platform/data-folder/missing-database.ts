import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { newestBackup } from "./backups";
import { DAMAGED_DATABASE, damagedFolder } from "./damage";

const setAsideFolder = (dataDir: string) => join(dataDir, "set-aside");

export const isMissingOrEmpty = (folder: string): boolean =>
  !existsSync(folder) || readdirSync(folder).length === 0;

/**
 * Refuses a folder that has lost its database, unless the owner has asked for a new one. Then what belonged
 * to the old one is moved out of the way, and the answer is where to.
 */
export function allowNewDatabase(dataDir: string): string | null {
  const at = (name: string) => join(dataDir, name);
  if (!isMissingOrEmpty(at("database"))) return null;
  if (existsSync(at(DAMAGED_DATABASE))) return setAside(dataDir);
  const hadDatabase = existsSync(at("folder-id")) || newestBackup(dataDir) !== null;
  const isBeingMade = existsSync(at("database.new"));
  if (hadDatabase && !isBeingMade) {
    throw damagedFolder(dataDir, "its database is missing", "If you use PostgreSQL, set DATABASE_URL.");
  }
  return null;
}

function setAside(dataDir: string): string {
  const folder = join(setAsideFolder(dataDir), new Date().toISOString().replaceAll(":", "-"));
  const move = (name: string) => renameSync(join(dataDir, name), join(folder, name));
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // The new database would take the old notes in, and a restore needs an empty account.
  if (existsSync(join(dataDir, "notes"))) move("notes");
  // The draft comes first, so that a start that is killed from here on is taken up by the next.
  mkdirSync(join(dataDir, "database.new"), { recursive: true, mode: 0o700 });
  move(DAMAGED_DATABASE);
  return folder;
}

/** Old databases hold the owner's mail too. */
export const eraseSetAside = (dataDir: string): void =>
  rmSync(setAsideFolder(dataDir), { recursive: true, force: true });
