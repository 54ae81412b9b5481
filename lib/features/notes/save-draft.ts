import { NOTE_NAMES } from "@/lib/catalog/rules/names";
import { transaction } from "@/lib/platform/db";
import { getUser } from "@/lib/platform/users";
import { type Draft, draftSections } from "./draft";
import { editLines, insertUnder } from "./edit-lines";
import { mirrorNote } from "./mirror";
import { addVersion, lockNote } from "./versions";

/** Adds the first-run form's answers to the notes. Nothing is replaced, and no line is added twice. */
export async function saveDraft({ userId, draft }: { userId: string; draft: Draft }): Promise<void> {
  const sections = draftSections(draft, (await getUser(userId)).currency);
  await transaction(async (tx) => {
    for (const { note: name, heading, lines } of sections) {
      const note = await lockNote(tx, { userId, name });
      const content = editLines(note.content, (held) =>
        insertUnder(
          held,
          heading,
          lines.filter((line) => !held.includes(line)),
        ),
      );
      await addVersion(tx, note, content, "user");
    }
  });
  for (const name of NOTE_NAMES) await mirrorNote({ userId, name });
}
