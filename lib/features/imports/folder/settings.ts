import { realpath } from "node:fs/promises";
import { homedir } from "node:os";
import { isAbsolute, sep } from "node:path";
import { AppError } from "@/lib/base/errors";
import { config } from "@/lib/platform/config";
import { db, transaction } from "@/lib/platform/db";
import { OWNER_ID } from "@/lib/platform/users";
import type { WatchedFolderView } from "./contract";
import { explainFolderError, listFiles } from "./disk";
import { countWaitingFiles } from "./files";
import { keepLooking } from "./watch";

/** On a shared server the disk is not the user's. */
const mayWatch = (userId: string) => config().singleOwner && userId === OWNER_ID;

export async function getWatchedFolder(userId: string): Promise<WatchedFolderView> {
  const isAvailable = mayWatch(userId);
  const folder = isAvailable ? await db().watchedFolder.findUnique({ where: { userId } }) : null;
  const { path = null, problem = null } = folder ?? {};
  return { isAvailable, path, problem, waiting: await countWaitingFiles(userId) };
}

async function checkFolder(typed: string): Promise<string> {
  // Windows copies a path with quotes around it.
  const full = typed.replace(/^"(.*)"$/, "$1").replace(/^~(?=$|[/\\])/, homedir);
  if (!isAbsolute(full))
    throw new AppError("invalid", "Give the folder's full path, such as ~/Documents/Receipts.");
  try {
    const path = await realpath(full);
    const dataDir = await realpath(config().dataDir).catch(() => config().dataDir);
    if (`${path}${sep}`.startsWith(`${dataDir}${sep}`))
      throw new AppError("invalid", "Keepsake keeps its own data there. Choose another folder.");
    await listFiles(path);
    return path;
  } catch (cause) {
    throw new AppError("invalid", explainFolderError(cause), { cause });
  }
}

/** What was imported stays, and is not imported again when the same folder is chosen later. */
export function stopWatching(userId: string): Promise<void> {
  return transaction(userId, async (tx) => {
    await tx.watchedFolder.deleteMany({ where: { userId } });
    await tx.watchedFile.deleteMany({ where: { userId, status: { not: "imported" } } });
  });
}

/** The files that are in it already are imported too. */
export async function watchFolder(userId: string, typed: string): Promise<WatchedFolderView> {
  if (!mayWatch(userId)) throw new AppError("forbidden", "Only a single-owner install can watch a folder.");
  const path = await checkFolder(typed);
  if (path !== (await getWatchedFolder(userId)).path) {
    await stopWatching(userId);
    await db().watchedFolder.upsert({ where: { userId }, create: { userId, path }, update: { path } });
  }
  keepLooking();
  return getWatchedFolder(userId);
}
