import type { FileHandle } from "node:fs/promises";
import { AppError } from "@/lib/base/errors";
import { processWide } from "@/lib/base/process-wide";
import { NOTE_NAMES } from "@/lib/catalog/rules/names";
import { documentReceived } from "@/lib/features/documents";
import { countCards } from "@/lib/features/loyalty";
import { keepingAddress } from "@/lib/features/mail";
import { bumpVersion } from "@/lib/features/memories";
import {
  dropLaterVersions,
  indexNote,
  mirrorNote,
  openNote,
  readRules,
  takeInFile,
} from "@/lib/features/notes";
import { resumeSample } from "@/lib/features/sample";
import { type Tx, transaction } from "@/lib/platform/db";
import { admitGuests } from "@/lib/platform/db/guests";
import { withEagerCollection } from "@/lib/platform/eager-collection";
import { sendEvent } from "@/lib/platform/jobs";
import { markAllDaysStale } from "@/lib/platform/jobs/stale-days";
import { removeSample } from "@/lib/platform/users/sample-mode";
import { hasBackups } from "../backups/schedule";
import { hasOwner, quoted, readTables, type Table } from "./catalog";
import type { RestoreReport } from "./contract";
import { DECISIONS, describeHoldings, listHoldings } from "./holdings";
import { insertRows } from "./insert-rows";
import { readManifest, readRows } from "./read";
import { listReconnections } from "./reconnect";
import { withSpooled } from "./unpack";

const RESTORE_TIMEOUT_MS = 60 * 60_000;

/** Each upload takes disk space, so a user has one at a time. */
const restoring = processWide("restores", () => new Set<string>());

function requireNone(holdings: string[]): void {
  if (holdings.length === 0) return;
  const backups = hasBackups() ? " That erases the backups too, so download the one to restore before." : "";
  throw new AppError(
    "conflict",
    `${describeHoldings(holdings)} Delete everything first, in Settings → Your data.${backups}`,
  );
}

/** Even an empty account has starter notes, and perhaps an address or a scan that found nothing. */
async function clearLeftovers(tx: Tx, userId: string, tables: Table[]): Promise<void> {
  for (const { name } of tables.filter((table) => hasOwner(table) && table.name !== "Decision")) {
    await tx.$executeRaw`DELETE FROM ${quoted(name)} WHERE "userId" = ${userId}`;
  }
}

/** Asks for what is derived, and for the reading of mail that was still waiting at the export. */
async function resumeWork(tx: Tx, userId: string): Promise<void> {
  await markAllDaysStale(userId, tx);
  await bumpVersion(tx, userId);
  for (const name of NOTE_NAMES) {
    const note = await openNote(tx, { userId, name });
    await indexNote(tx, note);
    await readRules(tx, note);
  }

  await sendEvent(documentReceived, { userId }, tx);
}

async function restoreFile(userId: string, file: FileHandle): Promise<RestoreReport> {
  const tables = await readTables();
  const { exportedAt, preferences, access } = await readManifest(file);
  // A first reading finds damage before the transaction begins, which keeps the embedded database to itself.
  const present = new Set<string>();
  for await (const { table } of readRows(file, tables)) present.add(table.name);

  const restored = await transaction(
    userId,
    async (tx) => {
      admitGuests();
      const wasReplaced = await removeSample(tx, userId);
      // Any verdict was asked for since the upload began, and stays beside the restored ones.
      requireNone((await listHoldings(userId, tx)).filter((holding) => holding !== DECISIONS));
      const counts = await keepingAddress(tx, userId, async () => {
        await clearLeftovers(tx, userId, tables);
        return insertRows(tx, userId, readRows(file, tables));
      });
      counts.Membership &&= await countCards(userId, tx);
      await tx.user.update({ where: { id: userId }, data: preferences });
      await dropLaterVersions(tx, userId);
      await resumeWork(tx, userId);
      await resumeSample(tx, userId, { wasReplaced });
      return counts;
    },
    { timeout: RESTORE_TIMEOUT_MS },
  );

  for (const name of NOTE_NAMES) await mirrorNote({ userId, name });
  const inbound = restored.InboundAddress ? "kept" : present.has("InboundAddress") ? "taken" : "none";
  return { exportedAt, restored, reconnect: await listReconnections(userId, access, inbound) };
}

/** Fills an empty account from an archive, whole or not at all. */
export async function restoreArchive(
  userId: string,
  upload: AsyncIterable<Uint8Array>,
): Promise<RestoreReport> {
  if (restoring.has(userId))
    throw new AppError("conflict", "Another restore is under way. Wait for it to finish.");
  restoring.add(userId);
  try {
    // A note that was edited on disk counts as the user's too.
    for (const name of NOTE_NAMES) await takeInFile({ userId, name });
    requireNone(await listHoldings(userId));
    return await withSpooled(upload, (file) => withEagerCollection(() => restoreFile(userId, file)));
  } finally {
    restoring.delete(userId);
  }
}
