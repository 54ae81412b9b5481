import { NOTE_NAMES } from "@/lib/catalog/rules/names";
import { config } from "@/lib/platform/config";
import { log } from "@/lib/platform/log";
import { OWNER_ID } from "@/lib/platform/users";
import { mirrorNote, removeDeletedFiles, takeInFile } from "./mirror";
import { readAllNotes } from "./rules/catch-up";

const DELETION_CHECK_MS = 60_000;

/** Never throws: the next call, save or sync tries again. */
export async function replaceDeletedFiles(): Promise<void> {
  try {
    for (const name of await removeDeletedFiles()) await mirrorNote({ userId: OWNER_ID, name });
  } catch (err) {
    log.warn({ err }, "could not remove a deleted account's note files");
  }
}

/** A timer and not a function, which would run on one instance only. */
export function watchForDeletion(): void {
  if (config().databaseUrl) setInterval(replaceDeletedFiles, DELETION_CHECK_MS).unref();
}

/** Writes the owner's note files, takes in edits made while Keepsake was stopped, and reads what is unread. */
export async function startNotes(): Promise<void> {
  await replaceDeletedFiles();
  for (const name of NOTE_NAMES) {
    // One unreadable file must not keep the server from starting. The Notes page points it out.
    await takeInFile({ userId: OWNER_ID, name }).catch((err: unknown) =>
      log.warn({ err, note: name }, "could not read a note's file"),
    );
  }
  await readAllNotes();
}
