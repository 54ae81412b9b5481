// All that touches the watched folder. It only reads.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { lstat, opendir } from "node:fs/promises";
import { join } from "node:path";
import { formatCount } from "@/lib/base/counts";
import { AppError, isAppError } from "@/lib/base/errors";
import { isFolderClutter, unfinishedAs } from "@/lib/readers/file/clutter";

const MAX_ENTRIES = 10_000;

export interface FileVersion {
  name: string;
  size: number;
  modifiedAt: Date;
}

export const codeOf = (error: unknown): unknown => error instanceof Error && "code" in error && error.code;

export function explainFolderError(error: unknown): string {
  if (isAppError(error)) return error.message;
  if (codeOf(error) === "ENOENT") return "That folder does not exist on the machine that runs Keepsake.";
  return codeOf(error) === "ENOTDIR" ? "That is a file, not a folder." : "Keepsake may not read that folder.";
}

/** Null for what is gone or is no plain file. A link is not followed, since it could lead anywhere. */
export async function versionOf(folder: string, name: string): Promise<FileVersion | null> {
  const stats = await lstat(join(folder, name)).catch(() => null);
  return stats?.isFile() ? { name, size: stats.size, modifiedAt: stats.mtime } : null;
}

/** Without those that are still empty, or that a browser is still downloading. */
export async function listFiles(folder: string): Promise<FileVersion[]> {
  const names: string[] = [];
  for await (const { name } of await opendir(folder)) {
    if (names.push(name) > MAX_ENTRIES)
      throw new AppError(
        "too_large",
        `That folder holds more than ${formatCount(MAX_ENTRIES)} files. Move some out.`,
      );
  }
  const unfinished = new Set(names.map(unfinishedAs));
  const files: FileVersion[] = [];
  for (const name of names.sort()) {
    if (isFolderClutter(name) || unfinishedAs(name) !== null || unfinished.has(name)) continue;
    const file = await versionOf(folder, name);
    if (file?.size) files.push(file);
  }
  return files;
}

/** The first `size` bytes. The file is closed again, however much of it `work` reads. */
export async function withBytes<T>(
  path: string,
  size: number,
  work: (chunks: AsyncIterable<Uint8Array>) => Promise<T>,
): Promise<T> {
  const stream = createReadStream(path, { end: size - 1 });
  // `work` meets the error when it reads.
  stream.on("error", () => {});
  try {
    return await work(stream);
  } finally {
    stream.destroy();
  }
}

export function hashOf(path: string, size: number): Promise<string> {
  return withBytes(path, size, async (chunks) => {
    const hash = createHash("sha256");
    for await (const chunk of chunks) hash.update(chunk);
    return hash.digest("hex");
  });
}
