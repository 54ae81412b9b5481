import { NOTE_NAMES } from "@/lib/catalog/rules/names";
import { homeOf } from "@/lib/catalog/rules/plain-line";
import { transaction } from "@/lib/platform/db";
import { type Draft, readingsOfDraft } from "./draft";
import { editLines, insertUnder } from "./edit-lines";
import { mirrorNote } from "./mirror";
import { withRule, writerFor } from "./rules/write";
import { addVersion, openNote } from "./versions";

/** Adds the first-run form's answers to the notes. Nothing is replaced, and no line is added twice. */
export async function saveDraft({ userId, draft }: { userId: string; draft: Draft }): Promise<void> {
  const writer = await writerFor(userId);
  const readings = readingsOfDraft(draft, writer.home);
  const triggers = draft.triggers.map((trigger) => `- ${trigger}`);
  const addTriggers = (lines: string[]) => {
    const added = triggers.filter((line) => !lines.includes(line));
    return added.length > 0 ? insertUnder(lines, "Triggers", added) : lines;
  };
  await transaction(userId, async (tx) => {
    for (const name of NOTE_NAMES) {
      const note = await openNote(tx, { userId, name });
      const content = readings
        .filter((reading) => homeOf(reading).note === name)
        .reduce((held, reading) => withRule({ name, content: held }, reading, writer).content, note.content);
      await addVersion(tx, note, name === "Behavior.md" ? editLines(content, addTriggers) : content, "user");
    }
  });
  for (const name of NOTE_NAMES) await mirrorNote({ userId, name });
}
