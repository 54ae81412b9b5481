import { z } from "zod";
import { NOTE_NAMES, type NoteName, noteNameSchema } from "@/lib/catalog/rules/names";
import {
  addVersion,
  editLines,
  editObservations,
  forgetObservationsSince,
  insertUnder,
  openNote,
  starterOf,
} from "@/lib/features/notes";
import type { Tx } from "@/lib/platform/db";
import type { Sample } from "@/lib/platform/db/generated/client";
import { SAMPLE_NOTES } from "./story/notes";
import { SAMPLE_CURRENCY } from "./story/types";

const MARK = "<!-- Filled in as a sample. Lines that you add or change stay when the sample is removed. -->";

export const noteLinesSchema = z.partialRecord(noteNameSchema, z.array(z.string()));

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
export async function writeSampleNotes(tx: Tx, sample: Sample, currency: string): Promise<void> {
  const { userId } = sample;
  const noteLines = noteLinesSchema.parse(sample.noteLines);
  for (const name of NOTE_NAMES) {
    const note = await openNote(tx, { userId, name });
    if (note.content !== starterOf(name)) continue;
    const { content } = await addVersion(tx, note, filledIn(name, currency), "keepsake");
    const starter = note.content.split(/\r?\n/);
    noteLines[name] = content.split(/\r?\n/).filter((line) => !starter.includes(line));
  }
  await tx.sample.update({ where: { userId }, data: { noteLines } });
}

/** A line that the user has changed is theirs, and stays. */
export function withoutSampleLines(sample: Sample | null, note: { name: string; content: string }): string {
  const written = noteLinesSchema.parse(sample?.noteLines ?? {})[noteNameSchema.parse(note.name)];
  if (!written) return note.content;
  return editLines(note.content, (lines) => lines.filter((line) => !written.includes(line)));
}

/** Takes out the sample's lines, and what a model's verdicts observed while it was there. */
export async function eraseSampleNotes(tx: Tx, sample: Sample): Promise<void> {
  for (const name of NOTE_NAMES) {
    const note = await openNote(tx, { userId: sample.userId, name });
    const remove = await forgetObservationsSince(tx, note.id, sample.createdAt);
    const own = withoutSampleLines(sample, note);
    await addVersion(tx, note, remove.length > 0 ? editObservations(own, { remove }) : own, "keepsake");
  }
}
