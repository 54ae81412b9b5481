import {
  closeSync,
  fsyncSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { open } from "node:fs/promises";
import { dirname, join } from "node:path";
import { inBatches } from "@/lib/base/collections";

/** How Windows, and some file systems elsewhere, say that a directory cannot be synced. */
const UNSUPPORTED = ["EPERM", "EINVAL", "EISDIR", "EBADF", "ENOTSUP"];

export function fsyncDirectory(descriptor: number): void {
  try {
    fsyncSync(descriptor);
  } catch (error) {
    if (!(error instanceof Error && "code" in error && UNSUPPORTED.includes(String(error.code)))) throw error;
  }
}

export function withFile<T>(path: string, flags: string | number, work: (descriptor: number) => T): T {
  const descriptor = openSync(path, flags, 0o600);
  try {
    return work(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export const syncDirectory = (path: string): void => withFile(path, "r", fsyncDirectory);

/** Many files at once, which a disk serves far sooner than one after another. */
export async function syncTree(folder: string): Promise<void> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));
  async function sync(path: string): Promise<void> {
    if (statSync(path).isDirectory()) return syncDirectory(path);
    const file = await open(path, "r+");
    await file.sync().finally(() => file.close());
  }
  for (const batch of inBatches([...paths, folder], 32)) await Promise.all(batch.map(sync));
}

/** Writes a private file whole or not at all, even through a power cut. */
export function replaceFile(path: string, content: string): void {
  const draft = `${path}.new`;
  rmSync(draft, { force: true });
  writeFileSync(draft, content, { mode: 0o600 });
  withFile(draft, "r+", fsyncSync);
  renameSync(draft, path);
  syncDirectory(dirname(path));
}
