import { z } from "zod";
import { daySchema } from "@/lib/base/dates";
import { type NoteName, noteNameSchema } from "@/lib/catalog/rules/names";
import { readingSchema } from "@/lib/catalog/rules/reading";
import { RuleStatus } from "@/lib/platform/db/generated/enums";

export { describeCoverage, describeLeft } from "./describe";
export type { Draft } from "./draft";

export const ruleStatusSchema = z.enum(RuleStatus);

export const ruleSchema = readingSchema.extend({
  id: z.string(),
  note: noteNameSchema,
  line: z.string().describe("The line that it was read from, without Markdown"),
  status: ruleStatusSchema.describe("Only an active rule bears on checkout and budgets"),
  sentence: z.string().describe("What it does"),
  writtenOn: daySchema,
  engine: z.string().describe("What read the line"),
  isPlain: z.boolean().describe("Whether the line is wholly in a plain form"),
});
export type RuleView = z.infer<typeof ruleSchema>;

export const newRuleSchema = readingSchema.partial().required({ kind: true }).strict();
export type NewRule = z.infer<typeof newRuleSchema>;

export const ruleChangeSchema = readingSchema.extend({ status: ruleStatusSchema }).partial();
export type RuleChange = z.infer<typeof ruleChangeSchema>;

export interface LineView {
  id: string;
  note: NoteName;
  text: string;
  /** The model has yet to read it. */
  isBeingRead: boolean;
  rules: RuleView[];
}
