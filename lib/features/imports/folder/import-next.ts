import { basename, join } from "node:path";
import { MEGABYTE } from "@/lib/base/bytes";
import { explainDiskError } from "@/lib/base/disk-errors";
import { isAppError } from "@/lib/base/errors";
import { undoImport } from "@/lib/features/bank";
import { db } from "@/lib/platform/db";
import type { Prisma, WatchedFile } from "@/lib/platform/db/generated/client";
import { UNEXPECTED_FAILURE } from "@/lib/platform/jobs/tasks";
import { log } from "@/lib/platform/log";
import { statementAnswersSchema } from "@/lib/readers/statement/answers";
import { describeResult, type ImportResult } from "../contract";
import { importFile } from "../import-file";
import { ListEntry, listedProblemsOf } from "../list-entry";
import { questionOf } from "../upload";
import { codeOf, hashOf, versionOf, withBytes } from "./disk";
import { getWatchedFolder } from "./settings";

/** A larger file is a mailbox or an archive, which is not read twice just to be recognised. */
const MAX_HASHED_BYTES = 128 * MEGABYTE;

type Outcome = Prisma.WatchedFileUpdateManyMutationInput;

function recordIdOf(result: ImportResult): string | null {
  return result.type === "statement" || result.type === "orders" || (result.type === "email" && result.isNew)
    ? result.id
    : null;
}

function outcomeOfError(thrown: unknown): Outcome {
  const error = explainDiskError(thrown);
  const question = questionOf(error);
  if (question) return { status: "asking", question };
  if (isAppError(error)) return { status: "failed", message: error.message };
  if (["EACCES", "EPERM", "EBUSY"].includes(String(codeOf(error))))
    return { status: "failed", message: "Keepsake may not open this file." };
  log.error({ err: error }, "could not import a watched file");
  return { status: "failed", message: UNEXPECTED_FAILURE };
}

/** A download that stalled was read too soon, and its last row may have been cut short. */
async function undoBeginning({ userId, recordId }: WatchedFile): Promise<void> {
  if (!recordId) return;
  await undoImport({ userId, importId: recordId }).catch((error: unknown) => {
    if (!isAppError(error) || error.code !== "not_found") throw error;
  });
}

async function importVersion(file: WatchedFile, earlier: WatchedFile | null): Promise<Outcome> {
  const { userId, name, batch } = file;
  const [path, size] = [join(file.folder, name), Number(file.size)];
  const hash = size <= MAX_HASHED_BYTES ? await hashOf(path, size) : null;
  // Saved again unchanged, as a cloud drive does. An import that was undone stays so.
  if (hash && hash === earlier?.hash)
    return { status: "imported", hash, recordId: earlier.recordId, message: "Already there." };
  const hasGrown =
    earlier?.hash && earlier.size < size && earlier.hash === (await hashOf(path, Number(earlier.size)));

  const upload = { ...statementAnswersSchema.parse(file.answers), userId, name, batch, isWatched: true };
  const entry = new ListEntry(upload);
  const result = await withBytes(path, size, (chunks) => importFile(upload, chunks, entry));
  if (hasGrown && result.type === "statement") await undoBeginning(earlier);
  return {
    status: "imported",
    hash,
    recordId: entry.id ?? recordIdOf(result),
    message: describeResult(result),
    problems: listedProblemsOf(result),
  };
}

async function isStillThere({ userId, folder, name, size, modifiedAt }: WatchedFile): Promise<boolean> {
  if (folder !== (await getWatchedFolder(userId)).path || name !== basename(name)) return false;
  const now = await versionOf(folder, name);
  return now?.size === Number(size) && now.modifiedAt.getTime() === modifiedAt.getTime();
}

/** Imports the file that has waited longest. False when none waited. */
export async function importNextWatchedFile(userId: string): Promise<boolean> {
  const file = await db().watchedFile.findFirst({
    where: { userId, status: "waiting" },
    orderBy: { id: "asc" },
  });
  if (!file) return false;
  const { id, folder, name } = file;
  if (!(await isStillThere(file))) {
    // If it has changed, it is found again.
    await db().watchedFile.deleteMany({ where: { id } });
    return true;
  }
  const versions = { userId, folder, name, id: { lt: id } };
  const earlier = await db().watchedFile.findFirst({
    where: { ...versions, status: "imported" },
    orderBy: { id: "desc" },
  });
  const outcome = await importVersion(file, earlier).catch(outcomeOfError);
  await db().watchedFile.updateMany({ where: { id }, data: outcome });
  await db().watchedFile.deleteMany({ where: { ...versions, status: { not: "imported" } } });
  return true;
}
