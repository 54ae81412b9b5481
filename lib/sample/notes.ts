import { z } from "zod";
import { db, transaction } from "@/lib/db";
import { editLines, insertUnder } from "@/lib/notes/edit-lines";
import { mirrorNote } from "@/lib/notes/mirror";
import { NOTE_NAMES, type NoteName, noteNameSchema } from "@/lib/notes/names";
import { starterOf } from "@/lib/notes/starters";
import { addVersion, lockNote } from "@/lib/notes/versions";
import { getUser } from "@/lib/users";
import type { SampleRef } from "./state";
import { SAMPLE_NOTES } from "./story/notes";
import { SAMPLE_CURRENCY } from "./story/types";

const MARK = "<!-- Filled in as a sample. Lines that you add or change stay when the sample is removed. -->";

const noteLinesSchema = z.partialRecord(noteNameSchema, z.array(z.string()));

function filledIn(name: NoteName, currency: string): string {
  // To a Canadian's notes, a bare dollar sign means Canadian dollars.
  const dollar = currency === SAMPLE_CURRENCY ? "$" : `${SAMPLE_CURRENCY} `;
  const toBullet = (line: string) => `- ${line.split("$").join(dollar)}`;
  return editLines(starterOf(name), (starter) =>
    Object.entries(SAMPLE_NOTES[name]).reduce(
      (lines, [heading, added]) => insertUnder(lines, heading, added.map(toBullet)),
      starter.toSpliced(1, 0, MARK),
    ),
  );
}

/** Fills in the notes that nobody has written in, and records which lines it added. */
export async function writeSampleNotes({ userId }: SampleRef): Promise<void> {
  const { currency } = await getUser(userId);
  await transaction(async (tx) => {
    const sample = await tx.sample.findUniqueOrThrow({ where: { userId } });
    const noteLines = noteLinesSchema.parse(sample.noteLines);
    for (const name of NOTE_NAMES) {
      const note = await lockNote(tx, { userId, name });
      if (note.content !== starterOf(name)) continue;
      const { content } = await addVersion(tx, note, filledIn(name, currency), "keepsake");
      const starter = note.content.split(/\r?\n/);
      noteLines[name] = content.split(/\r?\n/).filter((line) => !starter.includes(line));
    }
    await tx.sample.update({ where: { userId }, data: { noteLines } });
  });
  for (const name of NOTE_NAMES) await mirrorNote({ userId, name });
}

/** Takes out the sample's lines. One that the user has changed is theirs, and stays. */
export async function eraseSampleNotes(userId: string): Promise<void> {
  const sample = await db().sample.findUnique({ where: { userId } });
  const noteLines = noteLinesSchema.parse(sample?.noteLines ?? {});
  for (const name of NOTE_NAMES) {
    const written = noteLines[name];
    if (!written) continue;
    await transaction(async (tx) => {
      const note = await lockNote(tx, { userId, name });
      const content = editLines(note.content, (lines) => lines.filter((line) => !written.includes(line)));
      await addVersion(tx, note, content, "keepsake");
    });
    await mirrorNote({ userId, name });
  }
}
