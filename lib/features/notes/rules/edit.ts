// What the user does to rules. A correction is written into the note, so that the files alone still hold it.
import { randomUUID } from "node:crypto";
import { AppError, notFound } from "@/lib/base/errors";
import { NOTE_NAMES } from "@/lib/catalog/rules/names";
import { homeOf } from "@/lib/catalog/rules/plain-line";
import { faultOf, type Reading, readingOf } from "@/lib/catalog/rules/reading";
import { splitNames, subjectNamed } from "@/lib/catalog/rules/subject";
import { type Tx, transaction } from "@/lib/platform/db";
import type { RuleStatus } from "@/lib/platform/db/generated/client";
import { linesOf } from "@/lib/readers/notes/lines";
import type { NewRule, RuleChange, RuleView } from "../contract";
import { mirrorNote } from "../mirror";
import { addVersion, openNote } from "../versions";
import { limitKey, pastOf } from "./carry-over";
import { getRule } from "./list";
import { loadLines, type StoredLine, type StoredRule } from "./rows";
import { currentEdition } from "./understanding";
import { fingerprintOf, type Writer, withLineAs, withoutLine, withRule, writerFor } from "./write";

interface Editor {
  tx: Tx;
  userId: string;
  writer: Writer;
  lines: StoredLine[];
}

type Held = { rule: StoredRule; line: StoredLine };

async function editing<T>(userId: string, edit: (editor: Editor) => Promise<T>): Promise<T> {
  await currentEdition(userId);
  const writer = await writerFor(userId);
  const result = await transaction(userId, async (tx) => {
    const done = await edit({ tx, userId, writer, lines: await loadLines(tx, { userId }) });
    await tx.note.updateMany({ where: { userId }, data: { ruleEdition: { increment: 1 } } });
    return done;
  });
  for (const name of NOTE_NAMES) await mirrorNote({ userId, name });
  return result;
}

const rulesOf = ({ lines }: Editor): Held[] =>
  lines.flatMap((line) => line.rules.map((rule) => ({ rule, line })));

function find(editor: Editor, id: string): Held {
  const held = rulesOf(editor).find(({ rule }) => rule.id === id);
  if (!held) throw notFound("rule");
  return held;
}

/** Someone who types "shoes and candles" as one name means two. */
function withNamesApart<Fields extends Partial<Reading>>(fields: Fields): Fields {
  const apart = (name: string) =>
    splitNames(name).every((each) => subjectNamed(each)) ? splitNames(name) : name;
  const { subject, except } = fields;
  return {
    ...fields,
    ...(subject && { subject: subject.flatMap(apart) }),
    ...(except && { except: except.flatMap(apart) }),
  };
}

function requireWhole(reading: Reading): void {
  const fault = faultOf(reading);
  if (fault) throw new AppError("invalid", `That rule is not complete. ${fault}`);
}

const decide = (tx: Tx, ids: string[], status: RuleStatus) =>
  tx.rule.updateMany({ where: { id: { in: ids } }, data: { status, isDecided: true } });

/** A rule's line in its note's text, when the line says that rule and nothing else. Prose is never rewritten. */
async function ownLineOf({ tx, userId, writer, lines }: Editor, { line }: Held) {
  const note = await openNote(tx, { userId, name: line.note });
  const position = lines.filter((each) => each.note === line.note).indexOf(line);
  const written = linesOf(line.note, note.content, writer.home)[position];
  const isOwn = written && line.isPlain && line.rules.length === 1;
  return isOwn ? { note, text: { name: line.note, content: note.content }, written } : null;
}

/** Takes a rule's own line out of its note. A rule that has none is ignored. */
async function retire(editor: Editor, held: Held): Promise<void> {
  const own = await ownLineOf(editor, held);
  const rest = own && withoutLine(own.text, own.written, editor.writer.home);
  if (own && rest !== null) await addVersion(editor.tx, own.note, rest, "user");
  else await decide(editor.tx, [held.rule.id], "ignored");
}

/** Writes a rule as a plain line, in place of the one that it corrects, whose id and past it takes over. */
async function write(editor: Editor, reading: Reading, corrected?: Held): Promise<string> {
  const { tx, userId, writer } = editor;
  const own = corrected && (await ownLineOf(editor, corrected));
  const inPlace = own && withLineAs(own.text, own.written, reading, writer);
  if (corrected && !inPlace) await retire(editor, corrected);
  const name = inPlace ? own.text.name : homeOf(reading).note;
  const note = await openNote(tx, { userId, name });
  const { content, position } = inPlace || withRule({ name, content: note.content }, reading, writer);
  await addVersion(tx, note, content, "user");

  const written = await tx.rule.findFirstOrThrow({ where: { line: { noteId: note.id, position } } });
  const id = corrected?.rule.id ?? written.id;
  const isSameLimit =
    corrected && limitKey(reading) && limitKey(reading) === limitKey(corrected.rule.reading);
  const earlier = isSameLimit ? pastOf(corrected.rule, corrected.line.writtenOn) : undefined;
  if (id !== written.id) await tx.rule.updateMany({ where: { id }, data: { id: randomUUID() } });
  await tx.rule.update({ where: { id: written.id }, data: { id, earlier, status: "active" } });
  return id;
}

/** A limit that has the name and the period of an active one replaces it. */
export async function addRule({ userId, ...fields }: NewRule & { userId: string }): Promise<RuleView> {
  const id = await editing(userId, (editor) => {
    const reading = readingOf({ currency: editor.writer.home, ...withNamesApart(fields) });
    requireWhole(reading);
    const key = limitKey(reading);
    const same = rulesOf(editor).findLast(
      ({ rule }) => key && rule.status === "active" && limitKey(rule.reading) === key,
    );
    return write(editor, reading, same);
  });
  return getRule(userId, id);
}

/** Corrected fields make the rule active, unless a status comes with them. */
export async function changeRule({
  userId,
  id,
  status,
  ...fields
}: RuleChange & { userId: string; id: string }): Promise<RuleView> {
  await editing(userId, async (editor) => {
    const held = find(editor, id);
    const reading = readingOf({ ...held.rule.reading, ...withNamesApart(fields) });
    const isCorrected = fingerprintOf(reading) !== fingerprintOf(held.rule.reading);
    if (isCorrected || status === "active") requireWhole(reading);
    if (isCorrected) await write(editor, reading, held);
    if (status && !(isCorrected && status === "active")) await decide(editor.tx, [id], status);
  });
  return getRule(userId, id);
}

/** Rules that are gone since the user saw them are passed over. */
export function setStatuses({
  userId,
  ids,
  status,
}: {
  userId: string;
  ids: string[];
  status: RuleStatus;
}): Promise<void> {
  return editing(userId, async (editor) => {
    const asked = new Set(ids);
    const rules = rulesOf(editor).flatMap(({ rule }) => (asked.has(rule.id) ? rule : []));
    if (status === "active") for (const { reading } of rules) requireWhole(reading);
    await decide(
      editor.tx,
      rules.map(({ id }) => id),
      status,
    );
  });
}

export const removeRule = ({ userId, id }: { userId: string; id: string }): Promise<void> =>
  editing(userId, (editor) => retire(editor, find(editor, id)));
