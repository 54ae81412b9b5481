import { log } from "@/lib/log";
import { OWNER_ID } from "@/lib/users";
import { takeInFile } from "./mirror";
import { NOTE_NAMES } from "./names";

/** Writes the owner's note files, and takes in edits made while Keepsake was stopped. */
export async function startNotes(): Promise<void> {
  for (const name of NOTE_NAMES) {
    // One unreadable file must not keep the server from starting. The Notes page points it out.
    await takeInFile({ userId: OWNER_ID, name }).catch((err: unknown) =>
      log.warn({ err, note: name }, "could not read a note's file"),
    );
  }
}
