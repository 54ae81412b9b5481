import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PgBoss } from "pg-boss";
import { sha256 } from "@/lib/platform/config/crypto";
import { readOrCreateKey } from "@/lib/platform/config/key-file";
import { migrate, readMigrations } from "@/lib/platform/db/migrate";
import { connectPglite } from "@/lib/platform/db/pglite";

// Creating a PGlite database takes seconds and copying one does not, so tests start from a template.
const cache = join(process.cwd(), "node_modules", ".cache", "keepsake");
const template = join(cache, sha256(JSON.stringify(readMigrations())).slice(0, 16));

export async function buildTemplate(): Promise<void> {
  if (existsSync(template)) return;
  rmSync(cache, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  const connection = await connectPglite(join(cache, "draft"));
  await migrate(connection);
  const boss = await new PgBoss({ db: connection.forQueue, backend: "pglite" }).start();
  await boss.stop({ close: false });
  await connection.close();
  renameSync(join(cache, "draft"), template);
}

export const emptyFolder = (): string => mkdtempSync(join(tmpdir(), "keepsake-test-"));

/** A data folder with a migrated, empty database. */
export function newDataFolder(): string {
  const folder = emptyFolder();
  readOrCreateKey(folder, "secret");
  cpSync(template, join(folder, "database"), { recursive: true });
  return folder;
}
