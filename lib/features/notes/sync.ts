import { NOTE_NAMES, type NoteName } from "@/lib/catalog/rules/names";
import { transaction } from "@/lib/platform/db";
import { embedNextChunks } from "@/lib/platform/recall/embed-chunks";
import { takeInFile } from "./mirror";
import { indexNote, openNote } from "./versions";

/** Takes in edited files and returns once the notes are searchable. Returns the notes that were edited. */
export async function syncNotes(userId: string): Promise<NoteName[]> {
  // One unreadable file does not hold back the others.
  const results = await Promise.allSettled(NOTE_NAMES.map((name) => syncNote(userId, name)));
  const failure = results.find((result) => result.status === "rejected");
  if (failure) throw failure.reason;

  let hasMore = true;
  while (hasMore) hasMore = await embedNextChunks(userId, "note");
  return results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
}

async function syncNote(userId: string, name: NoteName): Promise<NoteName[]> {
  if (await takeInFile({ userId, name })) return [name];
  await transaction(userId, async (tx) => indexNote(tx, await openNote(tx, { userId, name })));
  return [];
}
