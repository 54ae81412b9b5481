import type { Config } from "@/lib/platform/config";
import { readOrCreateKey } from "@/lib/platform/config/key-file";
import { allowNewDatabase } from "@/lib/platform/data-folder/missing-database";
import { makePrivate } from "@/lib/platform/data-folder/permissions";

/** Checks the data folder before `start` opens the database, and makes it private once that has found it sound. */
export async function inDataFolder<T>(config: Config, start: () => Promise<T>): Promise<T> {
  const { dataDir, databaseUrl, deriveKey } = config;
  const setAside = databaseUrl ? null : allowNewDatabase(dataDir);
  if (setAside) {
    process.stderr.write(`Making a new database. The old one and its note files are now in ${setAside}.\n`);
  }
  // Reads the secret, or makes it ahead of the database, so that a database without one is known to have lost it.
  deriveKey("start");
  const started = await start();
  // By this file, a later start knows that there was a database.
  if (!databaseUrl) readOrCreateKey(dataDir, "folder-id");
  makePrivate(dataDir);
  return started;
}
