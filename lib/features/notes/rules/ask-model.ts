import { isDeepStrictEqual } from "node:util";
import { engineName, hasModel } from "@/lib/platform/ai/engine";
import { generateStructured } from "@/lib/platform/ai/generate";
import { db, transaction } from "@/lib/platform/db";
import { firstBatch, readWithModel } from "@/lib/readers/notes/with-model";
import { openNote } from "../versions";
import { succeed } from "./carry-over";
import { isForModel } from "./read";
import { loadLines, storeLines } from "./rows";

/** Has the model read a few lines of prose, and says whether there were any. Each line is asked about once. */
export async function askAboutNextLines(userId: string): Promise<boolean> {
  const waiting = hasModel() ? (await loadLines(db(), { userId })).filter(isForModel) : [];
  const name = waiting[0]?.note;
  if (!name) return false;
  const batch = firstBatch(waiting.filter(({ note }) => note === name));
  const answers = await readWithModel(batch, (call) =>
    generateStructured({ ...call, userId, purpose: "notes" }),
  );

  await transaction(userId, async (tx) => {
    const note = await openNote(tx, { userId, name });
    const lines = (await loadLines(tx, { id: note.id })).map((line) => {
      // The user may have changed the line, moved it or settled it while the model was reading.
      const answer = answers[batch.findIndex((asked) => isDeepStrictEqual(asked, line))];
      if (!answer) return line;
      const found = answer.map(({ isChecked, ...rule }) => ({
        ...rule,
        status: isChecked ? ("active" as const) : ("suggested" as const),
      }));
      // A plain line acts whatever a model makes of it, and may only gain a meaning for its name.
      const [own] = line.rules;
      const subject = answer.find(({ reading }) => reading.kind === "limit")?.reading.subject ?? [];
      const named =
        own && line.rules.length === 1 ? [{ ...own, reading: { ...own.reading, subject } }] : line.rules;
      return { ...line, model: engineName(), rules: line.isPlain ? named : succeed(line.rules, found) };
    });
    await storeLines(tx, note.id, lines);
  });
  return true;
}
