import { z } from "zod";
import { daySchema } from "@/lib/base/dates";
import { decimalSchema } from "@/lib/base/money";

/** What a bank file may leave open. Each field is a query parameter of the API and a flag of the CLI. */
export const statementAnswersSchema = z.object({
  dateOrder: z
    .enum(["day-first", "month-first", "year-first"])
    .optional()
    .describe("How to read a bank file's dates, such as 03/04/2026"),
  spending: z
    .enum(["negative", "positive"])
    .optional()
    .describe("Which amounts in a bank file are money out"),
  decimalMark: z
    .enum(["point", "comma"])
    .optional()
    .describe("The decimal mark in a bank file's amounts, such as 1.234"),
});

export type StatementAnswers = z.infer<typeof statementAnswersSchema>;
export type Topic = keyof StatementAnswers;
export type Answer<T extends Topic> = NonNullable<StatementAnswers[T]>;

export const ANSWER_FLAGS: Record<Topic, string> = {
  dateOrder: "--date-order",
  spending: "--spending",
  decimalMark: "--decimal-mark",
};

const previewRowSchema = z.object({
  date: daySchema,
  amount: decimalSchema,
  currency: z.string(),
  description: z.string(),
});

/** The `question` of an "ambiguous" error. Each choice previews the same rows, read its way. */
export const statementQuestionSchema = z.object({
  topic: statementAnswersSchema.keyof(),
  text: z.string(),
  choices: z.array(
    z.object({ label: z.string(), answers: statementAnswersSchema, preview: z.array(previewRowSchema) }),
  ),
});

export type StatementQuestion = z.infer<typeof statementQuestionSchema>;
