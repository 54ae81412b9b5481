import { chmodSync, lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { log } from "@/lib/platform/log";

const OURS =
  /^((database|secret|folder-id)(\.new|\.damaged)?|backups|notes|set-aside|scrub-pending|lock|\.env)$/;
const SYSTEM_CLUTTER = [".DS_Store", "lost+found"];

/** Takes away all rights but the owner's. A folder that also holds other things keeps its own, as they do. */
export function makePrivate(dataDir: string): void {
  // Windows has no such modes, and a user's data folder is private there already.
  if (process.platform === "win32") return;
  const names = readdirSync(dataDir).filter((name) => !SYSTEM_CLUTTER.includes(name));
  const ours = names.filter((name) => OURS.test(name));
  // With the dot, a data folder that is reached through a link counts as the folder.
  if (ours.length === names.length) tighten(`${dataDir}/.`, { isRecursive: false });
  for (const name of ours) tighten(join(dataDir, name), { isRecursive: true });
}

function tighten(path: string, { isRecursive }: { isRecursive: boolean }): void {
  try {
    const entry = lstatSync(path, { throwIfNoEntry: false });
    if (!entry || entry.isSymbolicLink()) return;
    if (entry.mode & 0o077) chmodSync(path, entry.mode & 0o700);
    if (!isRecursive || !entry.isDirectory()) return;
    for (const name of readdirSync(path)) tighten(join(path, name), { isRecursive });
  } catch (err) {
    // Such as a .env that root has mounted read-only.
    log.warn({ err, path }, "could not make this private");
  }
}
