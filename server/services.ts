import { functions } from "@/inngest/functions";
import { startRunner } from "@/inngest/runtime/runner";
import { backUpBeforeMigrating, closeSnapshots, startBackups } from "@/lib/features/account";
import { startWatching } from "@/lib/features/imports";
import { recordImapServers } from "@/lib/features/mail";
import { startNotes } from "@/lib/features/notes";
import { deleteSampleRecords } from "@/lib/features/sample";
import { config } from "@/lib/platform/config";
import { closeDatabase, openDatabase } from "@/lib/platform/db/open";
import { startScrubbing } from "@/lib/platform/db/scrub";
import { log } from "@/lib/platform/log";
import { startRecall } from "@/lib/platform/recall/embed-chunks";
import { ensureOwner } from "@/lib/platform/users";
import { setSampleRemoval } from "@/lib/platform/users/sample-mode";

/** Everything but HTTP: the database and the functions. Returns how to stop them. */
export async function startServices(): Promise<() => Promise<void>> {
  log.level = config().logLevel;
  setSampleRemoval(deleteSampleRecords);
  await openDatabase(backUpBeforeMigrating);
  await ensureOwner();
  const stopScrubbing = await startScrubbing();
  const stopBackups = await startBackups();
  await recordImapServers();
  const stopRunner = await startRunner(functions);
  await startNotes();
  await startRecall();
  const stopLooking = await startWatching();
  return async () => {
    await stopLooking();
    await stopBackups();
    await closeSnapshots();
    await stopRunner();
    await stopScrubbing();
    await closeDatabase();
  };
}
