// The folder is polled: change events miss network shares and container mounts, and never say that a file is complete.
import { inBatches } from "@/lib/base/collections";
import { processWide } from "@/lib/base/process-wide";
import { config } from "@/lib/platform/config";
import { db, transaction } from "@/lib/platform/db";
import type { WatchedFolder } from "@/lib/platform/db/generated/client";
import { sendEvent } from "@/lib/platform/jobs";
import { log } from "@/lib/platform/log";
import { OWNER_ID } from "@/lib/platform/users";
import { explainFolderError, type FileVersion, listFiles } from "./disk";
import { watchedFilesFound } from "./events";

const LOOK_EVERY_MS = 5_000;
const FILES_PER_INSERT = 1_000;

const watch = processWide<{
  timer?: NodeJS.Timeout;
  looking?: Promise<void>;
  /** What the last look saw, and whether each has been handed on. */
  seen?: Map<string, boolean>;
}>("watched-folder", () => ({}));

const keyOf = ({ id }: WatchedFolder, { name, size, modifiedAt }: FileVersion) =>
  `${id} ${size} ${modifiedAt.getTime()} ${name}`;

function queue({ userId, path: folder }: WatchedFolder, files: FileVersion[]): Promise<void> {
  return transaction(userId, async (tx) => {
    const ids: string[] = [];
    for (const batch of inBatches(files, FILES_PER_INSERT)) {
      const data = batch.map((file) => ({ ...file, userId, folder }));
      const added = await tx.watchedFile.createManyAndReturn({
        data,
        skipDuplicates: true,
        select: { id: true },
      });
      ids.push(...added.map(({ id }) => id));
    }
    if (ids.length === 0) return;
    await tx.watchedFile.updateMany({ where: { id: { in: ids } }, data: { batch: ids.length } });
    await sendEvent(watchedFilesFound, { userId }, tx);
  });
}

/** Queues the files that have not changed since the look before. False when no folder is watched. */
export async function lookIntoFolder(): Promise<boolean> {
  const folder = await db().watchedFolder.findUnique({ where: { userId: OWNER_ID } });
  if (!folder || !config().singleOwner) return false;
  let problem: string | null = null;
  const files = await listFiles(folder.path).catch((error: unknown) => {
    problem = explainFolderError(error);
    return [];
  });
  if (problem !== folder.problem)
    await db().watchedFolder.updateMany({ where: { id: folder.id }, data: { problem } });

  const before = watch.seen;
  const finished = files.filter((file) => before?.get(keyOf(folder, file)) === false);
  if (finished.length > 0) await queue(folder, finished);
  watch.seen = new Map(
    files.map((file) => keyOf(folder, file)).map((key) => [key, before?.has(key) ?? false]),
  );
  return true;
}

/** Looks for as long as a folder is watched. The pause runs from the end of one look to the next. */
export function keepLooking(): void {
  clearTimeout(watch.timer);
  const timer = setTimeout(() => {
    watch.looking = lookIntoFolder()
      .catch((err: unknown) => {
        log.warn({ err }, "could not look into the watched folder");
        return true;
      })
      .then((isWatched) => {
        if (isWatched && watch.timer === timer) keepLooking();
      });
  }, LOOK_EVERY_MS).unref();
  watch.timer = timer;
}

export async function stopLooking(): Promise<void> {
  clearTimeout(watch.timer);
  watch.timer = undefined;
  await watch.looking;
}

/** Returns how to stop. */
export async function startWatching(): Promise<() => Promise<void>> {
  if ((await db().watchedFolder.count()) > 0) keepLooking();
  return stopLooking;
}
