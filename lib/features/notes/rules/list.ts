import { notFound } from "@/lib/base/errors";
import { NOTE_NAMES } from "@/lib/catalog/rules/names";
import { listCategoryNames } from "@/lib/features/memories";
import { BUILT_IN, hasModel } from "@/lib/platform/ai/engine";
import { db } from "@/lib/platform/db";
import type { LineView, RuleView } from "../contract";
import { describeReading } from "./describe";
import { isForModel } from "./read";
import { loadLines } from "./rows";
import { currentEdition, understandLines } from "./understanding";

/** Every line of the notes, in order, with what it was read as. */
export async function listLines(userId: string): Promise<LineView[]> {
  await currentEdition(userId);
  const lines = await loadLines(db(), { userId });
  const names = await listCategoryNames(userId);
  const limits = [true, false].flatMap(
    (withSuggested) => understandLines(lines, withSuggested, names).limits,
  );
  const limitByRule = new Map(limits.map((limit) => [limit.ruleId, limit]));
  return lines
    .toSorted((a, b) => NOTE_NAMES.indexOf(a.note) - NOTE_NAMES.indexOf(b.note))
    .map((line) => ({
      id: line.id,
      note: line.note,
      text: line.text,
      isBeingRead: hasModel() && isForModel(line),
      rules: line.rules.map(({ id, status, reading }) => ({
        id,
        note: line.note,
        line: line.text,
        status,
        sentence: describeReading(
          reading,
          status === "ignored" ? undefined : (limitByRule.get(id) ?? null),
          names,
        ),
        writtenOn: line.writtenOn,
        engine: line.model ?? BUILT_IN,
        isPlain: line.isPlain,
        ...reading,
      })),
    }));
}

export const listRules = async (userId: string): Promise<RuleView[]> =>
  (await listLines(userId)).flatMap(({ rules }) => rules);

export async function getRule(userId: string, id: string): Promise<RuleView> {
  const rule = (await listRules(userId)).find((each) => each.id === id);
  if (!rule) throw notFound("rule");
  return rule;
}
