import { NOTE_NAMES, type NoteName } from "@/lib/catalog/rules/names";
import { db, type Tx, transaction } from "@/lib/platform/db";
import type { Note } from "@/lib/platform/db/generated/client";
import { type Conflict, conflictsOf } from "./conflicts";
import { mergeEdits } from "./merge";
import { mirrorNote } from "./mirror";
import { starterOf } from "./starters";
import { addMerge, type NoteRef, openNote } from "./versions";

export interface StoredNote {
  name: NoteName;
  content: string;
  revision: number;
}

export async function getNote({ userId, name }: NoteRef): Promise<StoredNote> {
  const row = await db().note.findUnique({
    where: { userId_name: { userId, name } },
    select: { content: true, revision: true },
  });
  return { name, ...(row ?? { content: starterOf(name), revision: 1 }) };
}

export function listNotes(userId: string): Promise<StoredNote[]> {
  return Promise.all(NOTE_NAMES.map((name) => getNote({ userId, name })));
}

interface Save extends NoteRef {
  content: string;
  /** The revision that was edited. What has been written since is merged in, and not replaced. */
  baseRevision?: number;
}

export interface SavedNote extends NoteConflicts {
  revision: number;
  /** Whether other changes were merged in, so that the note is not just the text that was sent. */
  merged: boolean;
}

async function baseOf(tx: Tx, note: Note, revision = note.revision): Promise<string | null> {
  if (revision === note.revision) return note.content;
  return (await tx.noteVersion.findFirst({ where: { noteId: note.id, revision } }))?.content ?? null;
}

export async function saveNote({ content, baseRevision, ...ref }: Save): Promise<SavedNote> {
  const saved = await transaction(ref.userId, async (tx) => {
    const note = await openNote(tx, ref);
    const base = await baseOf(tx, note, baseRevision);
    const merge = mergeEdits({ base, stored: note.content, incoming: content });
    const { revision } = await addMerge(tx, note, merge, "user");
    return { name: ref.name, revision, merged: merge.content !== content, conflicts: merge.conflicts };
  });
  await mirrorNote(ref);
  return saved;
}

export interface NoteConflicts {
  name: NoteName;
  conflicts: Conflict[];
}

/** The notes with conflicts that have not been dismissed. */
export async function listConflicts(userId: string): Promise<NoteConflicts[]> {
  const notes = await db().note.findMany({ where: { userId }, select: { name: true, conflicts: true } });
  return NOTE_NAMES.map((name) => ({
    name,
    conflicts: conflictsOf(notes.find((note) => note.name === name)?.conflicts),
  })).filter(({ conflicts }) => conflicts.length > 0);
}

export async function dismissConflicts({ userId, name }: NoteRef): Promise<void> {
  await transaction(userId, async (tx) => {
    const { id } = await openNote(tx, { userId, name });
    await tx.note.update({ where: { id }, data: { conflicts: [] } });
  });
}
