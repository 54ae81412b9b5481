import { rm } from "node:fs/promises";
import { join } from "node:path";
import { NOTE_NAMES, type NoteName } from "@/lib/catalog/rules/names";
import { config } from "@/lib/platform/config";
import { ownFolderId } from "@/lib/platform/config/folder-id";
import { db, type Tx, transaction } from "@/lib/platform/db";
import type { NoteFile } from "@/lib/platform/db/generated/client";
import { log } from "@/lib/platform/log";
import { OWNER_ID } from "@/lib/platform/users";
import { mergeEdits } from "./merge";
import { readNoteFile, replaceNoteFile } from "./note-file";
import { starterOf } from "./starters";
import { addMerge, type NoteRef, openNote } from "./versions";

const notesFolder = () => join(config().dataDir, "notes");

/** Where the owner's notes are real files. Null on an install with many users. */
export function liveNotesFolder(): string | null {
  return config().singleOwner ? notesFolder() : null;
}

/** Of a link, only the link goes. */
const removeNoteFile = (name: NoteName) =>
  rm(join(/* turbopackIgnore: true */ notesFolder(), name), { force: true });

/** Also those left from before the install had many users. */
export async function removeNoteFiles(): Promise<void> {
  for (const name of NOTE_NAMES) await removeNoteFile(name);
}

export const notesFolderOf = (userId: string): string | null =>
  userId === OWNER_ID ? liveNotesFolder() : null;

function pathOf({ userId, name }: NoteRef): string | null {
  const folder = notesFolderOf(userId);
  return folder && join(/* turbopackIgnore: true */ folder, name);
}

const fileOf = ({ userId, name }: NoteRef) => ({ userId, name, folderId: ownFolderId() });

/** All that must outlive the account for other instances to replace their files, and not take them for edits. */
export async function tracesOfOtherFiles(tx: Tx, userId: string): Promise<NoteFile[]> {
  const files = await tx.noteFile.findMany({ where: { userId, folderId: { not: ownFolderId() } } });
  return files.map((file) => ({ ...file, content: "", isDeleted: true }));
}

/** Removes the files of an account that another instance has deleted, edited or not. Returns their notes. */
export async function removeDeletedFiles(): Promise<NoteName[]> {
  const where = { userId: OWNER_ID, folderId: ownFolderId(), isDeleted: true };
  return transaction(OWNER_ID, async (tx) => {
    const files = await tx.noteFile.findMany({ where });
    const names = NOTE_NAMES.filter((name) => files.some((file) => file.name === name));
    for (const name of names) await removeNoteFile(name);
    await tx.noteFile.deleteMany({ where });
    return names;
  });
}

async function rememberFile(tx: Tx, ref: NoteRef, content: string): Promise<void> {
  const file = fileOf(ref);
  await tx.noteFile.upsert({
    where: { userId_name_folderId: file },
    create: { ...file, content },
    update: { content, isDeleted: false },
  });
}

/** The file's text, and the text that it was edited from, if it was edited by hand. */
async function inspectFile(tx: Tx, ref: NoteRef, path: string, stored: string) {
  const known = await tx.noteFile.findUnique({ where: { userId_name_folderId: fileOf(ref) } });
  if (known?.isDeleted) return { text: null, edit: null, isDeleted: true };
  const text = await readNoteFile(path);
  const base = known?.content ?? starterOf(ref.name);
  // A file that equals the note was written by Keepsake, which then stopped before it could record that.
  const isEdited = text !== null && text !== base && text !== stored;
  return { text, edit: isEdited ? { base, stored, incoming: text } : null, isDeleted: false };
}

/** Brings the note's file up to date, unless it holds an edit that has not been taken in. */
export async function mirrorNote(ref: NoteRef): Promise<void> {
  const path = pathOf(ref);
  if (!path) return;
  await transaction(ref.userId, async (tx) => {
    const { content } = await openNote(tx, ref);
    const { text, edit, isDeleted } = await inspectFile(tx, ref, path, content);
    if (edit) return;
    if (isDeleted) await removeNoteFile(ref.name);
    const isCurrent = text === content || (await replaceNoteFile(path, content, text));
    if (isCurrent) await rememberFile(tx, ref, content);
    // The database holds the note, so nothing is lost; the next save, sync or start writes the file.
  }).catch((err: unknown) => log.warn({ err, note: ref.name }, "could not write a note's file"));
}

/** Stores a hand edit of the note's file, merged with what has changed in Keepsake since. True if there was one. */
export async function takeInFile(ref: NoteRef): Promise<boolean> {
  const path = pathOf(ref);
  if (!path) return false;
  const wasEdited = await transaction(ref.userId, async (tx) => {
    const note = await openNote(tx, ref);
    const { edit } = await inspectFile(tx, ref, path, note.content);
    if (!edit) return false;
    await addMerge(tx, note, mergeEdits(edit), "file");
    await rememberFile(tx, ref, edit.incoming);
    return true;
  });
  await mirrorNote(ref);
  return wasEdited;
}

/** The notes whose files hold an edit that waits for a sync. A file that cannot be read is among them. */
export async function listEditedFiles(userId: string): Promise<NoteName[]> {
  const notes = await db().note.findMany({ where: { userId } });
  const isEdited = async (name: NoteName) => {
    const [path, note] = [pathOf({ userId, name }), notes.find((row) => row.name === name)];
    return path && note ? (await inspectFile(db(), { userId, name }, path, note.content)).edit : null;
  };
  const edited = await Promise.all(NOTE_NAMES.map((name) => isEdited(name).catch(() => true)));
  return NOTE_NAMES.filter((_, index) => edited[index]);
}

export async function keepTraces(
  tx: Tx,
  traces: Awaited<ReturnType<typeof tracesOfOtherFiles>>,
): Promise<void> {
  await tx.noteFile.createMany({ data: traces });
}
