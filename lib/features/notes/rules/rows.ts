import { z } from "zod";
import { type Day, fromDbDate, toDbDate } from "@/lib/base/dates";
import { type NoteName, noteNameSchema } from "@/lib/catalog/rules/names";
import {
  type DatedReading,
  datedReadingSchema,
  type Reading,
  readingSchema,
} from "@/lib/catalog/rules/reading";
import type { Tx } from "@/lib/platform/db";
import type { Prisma, RuleStatus } from "@/lib/platform/db/generated/client";

export interface StoredRule {
  id: string;
  reading: Reading;
  quote: string;
  status: RuleStatus;
  isDecided: boolean;
  earlier: DatedReading[];
}

export interface StoredLine {
  id: string;
  note: NoteName;
  text: string;
  context: string[];
  currency: string;
  writtenOn: Day;
  isPlain: boolean;
  model: string | null;
  rules: StoredRule[];
}

const earlierSchema = z.array(datedReadingSchema);

/** The lines of the notes that match, with their rules, each note's in order. */
export async function loadLines(tx: Tx, where: Prisma.NoteWhereInput): Promise<StoredLine[]> {
  const rows = await tx.noteLine.findMany({
    where: { note: where },
    include: { note: { select: { name: true } }, rules: { orderBy: { position: "asc" } } },
    orderBy: [{ note: { name: "asc" } }, { position: "asc" }],
  });
  return rows.map(({ id, note, text, context, currency, writtenOn, isPlain, model, rules }) => ({
    id,
    note: noteNameSchema.parse(note.name),
    text,
    context,
    currency,
    writtenOn: fromDbDate(writtenOn),
    isPlain,
    model,
    rules: rules.map(({ id, reading, quote, status, isDecided, earlier }) => ({
      id,
      reading: readingSchema.parse(reading),
      quote,
      status,
      isDecided,
      earlier: earlierSchema.parse(earlier),
    })),
  }));
}

/** Replaces a note's lines. They are few, and nothing else refers to their rows, so all are written anew. */
export async function storeLines(tx: Tx, noteId: string, lines: StoredLine[]): Promise<void> {
  await tx.noteLine.deleteMany({ where: { noteId } });
  await tx.noteLine.createMany({
    data: lines.map(({ note: _note, rules: _rules, writtenOn, ...line }, position) => ({
      ...line,
      noteId,
      position,
      writtenOn: toDbDate(writtenOn),
    })),
  });
  await tx.rule.createMany({
    data: lines.flatMap(({ id, rules }) =>
      rules.map((rule, position) => ({ ...rule, lineId: id, position })),
    ),
  });
  await tx.note.update({ where: { id: noteId }, data: { ruleEdition: { increment: 1 } } });
}
