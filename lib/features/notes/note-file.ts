import { mkdir, open, readFile, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { AppError } from "@/lib/base/errors";
import { decodeNote } from "@/lib/readers/notes/decode";

export const MAX_NOTE_BYTES = 256 * 1024;

function unlessMissing(error: NodeJS.ErrnoException): null {
  if (error.code === "ENOENT") return null;
  throw error;
}

/** Null when there is no such file. */
export async function readNoteFile(path: string): Promise<string | null> {
  const file = await stat(path).catch(unlessMissing);
  if (!file) return null;
  if (file.size > MAX_NOTE_BYTES) {
    throw new AppError(
      "too_large",
      `${basename(path)} is larger than the limit of ${MAX_NOTE_BYTES / 1024} KB.`,
    );
  }
  return decodeNote(await readFile(path));
}

/**
 * Replaces the file whole or not at all, and only if it still holds `expected`. That is checked last,
 * after the slow part, so that an editor's save is not lost in between.
 */
export async function replaceNoteFile(
  path: string,
  content: string,
  expected: string | null,
): Promise<boolean> {
  // A link into someone's own notes folder stays a link.
  const target = (await realpath(path).catch(unlessMissing)) ?? path;
  const draft = join(dirname(target), `.${basename(target)}.tmp`);
  await mkdir(dirname(target), { recursive: true, mode: 0o700 });
  try {
    const file = await open(draft, "w", 0o600);
    await file
      .writeFile(content)
      .then(() => file.sync())
      .finally(() => file.close());
    if ((await readNoteFile(path)) !== expected) return false;
    await rename(draft, target);
    return true;
  } finally {
    await rm(draft, { force: true });
  }
}
