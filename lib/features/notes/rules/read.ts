import { isDeepStrictEqual } from "node:util";
import { type Day, dayIn } from "@/lib/base/dates";
import { noteNameSchema } from "@/lib/catalog/rules/names";
import { scopeNamed, splitNames, subjectNamed } from "@/lib/catalog/rules/subject";
import { categoryNamesSql, listCategoryNames } from "@/lib/features/memories";
import { hasModel } from "@/lib/platform/ai/engine";
import type { Tx } from "@/lib/platform/db";
import { type Note, Prisma } from "@/lib/platform/db/generated/client";
import { sendEvent } from "@/lib/platform/jobs";
import { linesOf } from "@/lib/readers/notes/lines";
import { READER_VERSION } from "@/lib/readers/notes/understand";
import { linesChanged } from "../events";
import { carryOver } from "./carry-over";
import { loadLines, type StoredLine, type StoredRule, storeLines } from "./rows";

/** What `Note.readWith` holds while the rules of the user `u` are up to date: all that a reading depends on. */
export const READER_SQL = Prisma.sql`concat_ws(' ', ${READER_VERSION}::int, u.currency, md5(${categoryNamesSql(Prisma.sql`u.id`)}))`;

/** "Kleidung: 100 €" is plain, but only a model can tell that it means clothes. */
function hasUnknownName({ reading: { kind, name, subject } }: StoredRule): boolean {
  if (kind !== "limit" || !name || subject.length > 0 || scopeNamed(name)) return false;
  return splitNames(name).some((each) => !subjectNamed(each));
}

export function isForModel({ text, model, isPlain, rules }: StoredLine): boolean {
  if (model || rules.some(({ isDecided }) => isDecided)) return false;
  return !isPlain || (!text.includes('"') && rules.some(hasUnknownName));
}

/** For a note that was written before its lines were stored: since when each has stood in it, unbroken. */
async function daysFromHistory(
  tx: Tx,
  note: Note,
  texts: string[],
  timeZone: string,
): Promise<Map<string, Day>> {
  const name = noteNameSchema.parse(note.name);
  const days = new Map<string, Day>();
  let [standing, revision] = [texts, note.revision + 1];
  while (standing.length > 0) {
    const version = await tx.noteVersion.findFirst({
      where: { noteId: note.id, revision: { lt: revision } },
      orderBy: { revision: "desc" },
    });
    if (!version) break;
    const held = new Set(linesOf(name, version.content, "USD").map(({ text }) => text));
    [standing, revision] = [standing.filter((text) => held.has(text)), version.revision];
    for (const text of standing) days.set(text, dayIn(timeZone, version.createdAt));
  }
  return days;
}

/** Brings a note's rules up to date with its text. Only new lines are read. */
export async function readRules(tx: Tx, note: Note): Promise<StoredLine[]> {
  const { userId } = note;
  const { currency, timeZone } = await tx.user.findUniqueOrThrow({ where: { id: userId } });
  const lines = linesOf(noteNameSchema.parse(note.name), note.content, currency);
  const stored = await loadLines(tx, { id: note.id });
  const isFirst = note.readWith === "" && stored.length === 0;
  const days = await daysFromHistory(tx, note, isFirst ? lines.map(({ text }) => text) : [], timeZone);
  const [{ readWith } = note] = await tx.$queryRaw<{ readWith: string }[]>`
    SELECT ${READER_SQL} AS "readWith" FROM "User" u WHERE u.id = ${userId}`;
  const isStale = note.readWith !== readWith;
  const next = carryOver({
    lines,
    stored,
    isStale,
    categories: await listCategoryNames(userId, tx),
    writtenOn: ({ text }) => days.get(text) ?? dayIn(timeZone),
  });

  if (isStale) await tx.note.update({ where: { id: note.id }, data: { readWith } });
  if (!isDeepStrictEqual(next, stored)) await storeLines(tx, note.id, next);
  return next;
}

/** The same, and then has the model read the prose. */
export async function readRulesAndProse(tx: Tx, note: Note): Promise<void> {
  const lines = await readRules(tx, note);
  if (hasModel() && lines.some(isForModel)) await sendEvent(linesChanged, { userId: note.userId }, tx);
}
