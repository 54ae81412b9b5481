import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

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

export const syncFile = (path: string): void => withFile(path, "r+", fsyncSync);

/** Writes a private file whole or not at all, even through a power cut. */
export function replaceFile(path: string, content: string): void {
  const draft = `${path}.new`;
  rmSync(draft, { force: true });
  writeFileSync(draft, content, { mode: 0o600 });
  syncFile(draft);
  renameSync(draft, path);
  syncDirectory(dirname(path));
}
