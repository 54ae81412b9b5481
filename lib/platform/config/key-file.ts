import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { damagedFolder } from "@/lib/platform/data-folder/damage";
import { replaceFile } from "@/lib/platform/data-folder/durable";
import { isMissingOrEmpty } from "@/lib/platform/data-folder/missing-database";

/** What is left of a generated key that was cut short or zeroed, or anything short enough to guess. */
const BROKEN_KEY = /^[0-9a-f]{0,63}$|^.{0,15}$|\0/;

const ANOTHER_SECRET =
  "To keep the database, set KEEPSAKE_SECRET: to the old secret if you have it, or else to the output of `openssl rand -hex 32`, after which you sign in and connect mailboxes again.";

/** Null when the file is missing or broken. */
function readKey(dataDir: string, name: string): string | null {
  const path = join(dataDir, name);
  const key = existsSync(path) ? readFileSync(path, "utf8").trim() : "";
  return BROKEN_KEY.test(key) ? null : key;
}

/** A random key in the data folder, generated on first use and readable by its owner alone. */
export function readOrCreateKey(dataDir: string, name: string): string {
  const stored = readKey(dataDir, name);
  if (stored) return stored;
  const path = join(dataDir, name);
  // The database's passwords and links depend on the secret, so a new one must not slip in beside it.
  if (name === "secret" && !isMissingOrEmpty(join(dataDir, "database"))) {
    const state = existsSync(path) ? "empty or cut short" : "missing";
    throw damagedFolder(dataDir, `the file "secret" is ${state}`, ANOTHER_SECRET);
  }
  const key = randomBytes(32).toString("hex");
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  replaceFile(path, `${key}\n`);
  return key;
}
