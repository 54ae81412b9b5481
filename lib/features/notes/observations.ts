import { dayIn } from "@/lib/base/dates";
import { notFound } from "@/lib/base/errors";
import { type NoteName, noteNameSchema } from "@/lib/catalog/rules/names";
import { asOneLine, isObservationLine, observationLine } from "@/lib/catalog/rules/observation-line";
import { db, type Tx, transaction } from "@/lib/platform/db";
import type { Observation } from "@/lib/platform/db/generated/client";
import { getUser } from "@/lib/platform/users";
import { mirrorNote } from "./mirror";
import { editObservations, isRepeat, noteFor } from "./observation-edits";
import { addVersion, openNote } from "./versions";

const MAX_OBSERVATIONS_PER_NOTE = 12;
const UNDONE_REMEMBERED = 100;

interface NewObservation {
  userId: string;
  text: string;
  /** Names a pattern. A later observation with the same key replaces this one, whatever its words. */
  key?: string;
  /** By default, the note that the words point to. */
  note?: NoteName;
}

const isIn = (content: string, { line }: Observation) => content.split(/\r?\n/).includes(line);

/** A line that the user has deleted or rewritten counts as undone. The oldest undone ones are forgotten. */
async function currentObservations(tx: Tx, noteId: string, content: string): Promise<Observation[]> {
  const where = { noteId, undone: false, line: { notIn: content.split(/\r?\n/).filter(isObservationLine) } };
  await tx.observation.updateMany({ where, data: { undone: true } });
  const all = await tx.observation.findMany({
    where: { noteId },
    orderBy: [{ seenAt: "desc" }, { id: "desc" }],
  });
  const kept = [
    ...all.filter((row) => !row.undone),
    ...all.filter((row) => row.undone).slice(0, UNDONE_REMEMBERED),
  ];
  if (kept.length < all.length)
    await tx.observation.deleteMany({ where: { noteId, id: { notIn: kept.map(({ id }) => id) } } });
  return kept;
}

/** Writes what Keepsake has noticed into a note. Safe to repeat. What was undone is not written again. */
export async function addObservation({ userId, key, ...given }: NewObservation): Promise<void> {
  const text = asOneLine(given.text);
  if (text === "") return;
  const name = given.note ?? noteFor(text);
  const day = dayIn((await getUser(userId)).timeZone);

  await transaction(userId, async (tx) => {
    const note = await openNote(tx, { userId, name });
    const known = await currentObservations(tx, note.id, note.content);
    const repeats = known.filter((row) => (key && row.key ? row.key === key : isRepeat(row.text, text)));
    const line = observationLine(text, day);
    if (repeats.some((row) => row.undone || row.line === line || (key && row.text === text))) return;

    const others = known.filter((row) => !row.undone && !repeats.includes(row));
    const dropped = [...repeats, ...others.slice(MAX_OBSERVATIONS_PER_NOTE - 1)];
    await tx.observation.deleteMany({ where: { noteId: note.id, id: { in: dropped.map(({ id }) => id) } } });
    await tx.observation.create({ data: { noteId: note.id, key, text, line } });
    const remove = [line, ...dropped.map((row) => row.line)];
    await addVersion(
      tx,
      note,
      editObservations(note.content, { remove, add: { line, note: name, day } }),
      "keepsake",
    );
  });
  await mirrorNote({ userId, name });
}

/** Takes out the patterns under `keyPrefix` that no longer hold. One that was undone stays remembered. */
export async function retireObservations({
  userId,
  name,
  keyPrefix,
  keep,
}: {
  userId: string;
  name: NoteName;
  keyPrefix: string;
  keep: string[];
}): Promise<void> {
  const where = { note: { userId, name }, undone: false, key: { startsWith: keyPrefix, notIn: keep } };
  if ((await db().observation.count({ where })) === 0) return;

  await transaction(userId, async (tx) => {
    const note = await openNote(tx, { userId, name });
    await currentObservations(tx, note.id, note.content);
    const remove = (await tx.observation.findMany({ where })).map(({ line }) => line);
    await tx.observation.deleteMany({ where });
    await addVersion(tx, note, editObservations(note.content, { remove }), "keepsake");
  });
  await mirrorNote({ userId, name });
}

export interface ListedObservation {
  id: string;
  note: NoteName;
  text: string;
  seenAt: Date;
}

/** Those that are still in a note, newest first. */
export async function listObservations(userId: string): Promise<ListedObservation[]> {
  const notes = await db().note.findMany({
    where: { userId },
    select: { name: true, content: true, observations: { where: { undone: false } } },
  });
  return notes
    .flatMap(({ name, content, observations }) =>
      observations
        .filter((row) => isIn(content, row))
        .map(({ id, text, seenAt }) => ({ id, note: noteNameSchema.parse(name), text, seenAt })),
    )
    .sort((a, b) => b.seenAt.getTime() - a.seenAt.getTime());
}

export async function undoObservation({ userId, id }: { userId: string; id: string }): Promise<void> {
  const found = await db().observation.findFirst({
    where: { id, note: { userId } },
    include: { note: true },
  });
  if (!found) throw notFound("observation");
  const ref = { userId, name: noteNameSchema.parse(found.note.name) };

  await transaction(userId, async (tx) => {
    const note = await openNote(tx, ref);
    await tx.observation.updateMany({ where: { id, noteId: note.id }, data: { undone: true } });
    await addVersion(tx, note, editObservations(note.content, { remove: [found.line] }), "keepsake");
  });
  await mirrorNote(ref);
}

/** Forgets what verdicts have observed since then, and returns those lines. */
export async function forgetObservationsSince(tx: Tx, noteId: string, since: Date): Promise<string[]> {
  const where = { noteId, key: null, seenAt: { gte: since } };
  const observations = await tx.observation.findMany({ where });
  await tx.observation.deleteMany({ where });
  return observations.map(({ line }) => line);
}
