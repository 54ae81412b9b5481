import { functions } from "@/inngest/functions";
import { startRunner } from "@/inngest/runtime/runner";
import { closeSnapshots } from "@/lib/archive/snapshot";
import { backUpBeforeMigrating, startBackups } from "@/lib/backups/schedule";
import { config } from "@/lib/config";
import { closeDatabase, openDatabase } from "@/lib/db/open";
import { startScrubbing } from "@/lib/db/scrub";
import { log } from "@/lib/log";
import { recordImapServers } from "@/lib/mail/imap/saved-servers";
import { startNotes } from "@/lib/notes/start";
import { startRecall } from "@/lib/recall/embed-chunks";
import { ensureOwner } from "@/lib/users";

/** Everything but HTTP: the database and the functions. Returns how to stop them. */
export async function startServices(): Promise<() => Promise<void>> {
  log.level = config().logLevel;
  await openDatabase(backUpBeforeMigrating);
  await ensureOwner();
  const stopScrubbing = await startScrubbing();
  const stopBackups = await startBackups();
  await recordImapServers();
  const stopRunner = await startRunner(functions);
  await startNotes();
  await startRecall();
  return async () => {
    await stopBackups();
    await closeSnapshots();
    await stopRunner();
    await stopScrubbing();
    await closeDatabase();
  };
}
