import { functions } from "@/inngest/functions";
import { startRunner } from "@/inngest/runtime/runner";
import { config } from "@/lib/config";
import { closeDatabase, openDatabase } from "@/lib/db/open";
import { log } from "@/lib/log";
import { startNotes } from "@/lib/notes/start";
import { startRecall } from "@/lib/recall/embed-chunks";
import { ensureOwner } from "@/lib/users";

/** Everything but HTTP: the database and the functions. Returns how to stop them. */
export async function startServices(): Promise<() => Promise<void>> {
  log.level = config().logLevel;
  await openDatabase();
  await ensureOwner();
  const stopRunner = await startRunner(functions);
  await startNotes();
  await startRecall();
  return async () => {
    await stopRunner();
    await closeDatabase();
  };
}
