import { db, transaction } from "@/lib/db";
import { mergeEdits } from "./merge";
import { mirrorNote } from "./mirror";
import { NOTE_NAMES, type NoteName, type Notes } from "./names";
import { starterOf } from "./starters";
import { addVersion, lockNote, type NoteRef } from "./versions";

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

export async function getNotes(userId: string): Promise<Notes> {
  return Object.fromEntries((await listNotes(userId)).map(({ name, content }) => [name, content]));
}

interface Save extends NoteRef {
  content: string;
  /** The revision that was edited. What has been written since is merged in, and not replaced. */
  baseRevision?: number;
}

export async function saveNote({ content, baseRevision, ...ref }: Save): Promise<StoredNote> {
  const saved = await transaction(async (tx) => {
    const note = await lockNote(tx, ref);
    const base = baseRevision
      ? await tx.noteVersion.findFirst({ where: { noteId: note.id, revision: baseRevision } })
      : null;
    const merged = base
      ? mergeEdits({ base: base.content, stored: note.content, incoming: content })
      : content;
    return addVersion(tx, note, merged, "user");
  });
  await mirrorNote(ref);
  return { name: ref.name, content: saved.content, revision: saved.revision };
}
