import { notFound } from "@/lib/base/errors";
import type { NoteName } from "@/lib/catalog/rules/names";
import { db, type Tx } from "@/lib/platform/db";
import type { Note, NoteAuthor } from "@/lib/platform/db/generated/client";
import { setChunks } from "@/lib/platform/recall/chunks";
import { snippetsOf } from "@/lib/readers/notes/snippets";
import { conflictsOf } from "./conflicts";
import type { Merge } from "./merge";
import { readRulesAndProse } from "./rules/read";
import { starterOf } from "./starters";

/** Counted for each author, so that Keepsake's own writing never pushes the user's out. */
const VERSIONS_KEPT = 100;

/** Of earlier merges, when nobody has dismissed them. */
const CONFLICTS_KEPT = 100;

export interface NoteRef {
  userId: string;
  name: NoteName;
}

/** The note's row, begun from its starter if need be. */
export async function openNote(tx: Tx, { userId, name }: NoteRef): Promise<Note> {
  const note = await tx.note.findUnique({ where: { userId_name: { userId, name } } });
  if (note) return note;
  const content = starterOf(name);
  return tx.note.create({
    data: { userId, name, content, versions: { create: { revision: 1, content, author: "starter" } } },
  });
}

export function indexNote(tx: Tx, { userId, name, content }: Note): Promise<void> {
  return setChunks({ userId, kind: "note", sources: [{ id: name, texts: snippetsOf(content) }] }, tx);
}

export async function addVersion(tx: Tx, note: Note, content: string, author: NoteAuthor): Promise<Note> {
  if (content === note.content) return note;
  const revision = note.revision + 1;
  const changed = await tx.note.update({
    where: { id: note.id },
    data: { content, revision, versions: { create: { revision, content, author } } },
  });
  const own = { noteId: note.id, author };
  const surplus = await tx.noteVersion.findFirst({
    where: own,
    orderBy: { revision: "desc" },
    skip: VERSIONS_KEPT,
  });
  if (surplus) await tx.noteVersion.deleteMany({ where: { ...own, revision: { lte: surplus.revision } } });
  await indexNote(tx, changed);
  await readRulesAndProse(tx, changed);
  return changed;
}

/** The conflicts stay with the note, because a sync at start or by a script has no page to show them on. */
export async function addMerge(tx: Tx, note: Note, merge: Merge, author: NoteAuthor): Promise<Note> {
  if (merge.conflicts.length > 0) {
    const conflicts = [...conflictsOf(note.conflicts).slice(-CONFLICTS_KEPT), ...merge.conflicts];
    await tx.note.update({ where: { id: note.id }, data: { conflicts } });
  }
  return addVersion(tx, note, merge.content, author);
}

/** Newest first. */
export function listVersions({ userId, name }: NoteRef) {
  return db().noteVersion.findMany({
    where: { note: { userId, name } },
    select: { revision: true, author: true, createdAt: true },
    orderBy: { revision: "desc" },
  });
}

export async function getVersion({ userId, name, revision }: NoteRef & { revision: number }) {
  const version = await db().noteVersion.findFirst({ where: { note: { userId, name }, revision } });
  if (!version) throw notFound("version");
  return version;
}

export const listStoredNotes = (userId: string, tx: Tx) => tx.note.findMany({ where: { userId } });

export const hasWrittenNotes = async (userId: string, tx: Tx): Promise<boolean> =>
  (await tx.noteVersion.count({ where: { note: { userId }, author: { in: ["user", "file"] } } })) > 0;

/** An archive of format 1 may hold a version beyond its note's own, in the way of the next save. */
export async function dropLaterVersions(tx: Tx, userId: string): Promise<void> {
  for (const { id, revision } of await listStoredNotes(userId, tx)) {
    await tx.noteVersion.deleteMany({ where: { noteId: id, revision: { gt: revision } } });
  }
}
