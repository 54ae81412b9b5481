import { z } from "zod";
import { statementAnswersSchema, statementQuestionSchema } from "@/lib/readers/statement/answers";

export const folderChoiceSchema = z.object({
  path: z.string().trim().min(1).max(1_000).describe("A full path on the server. It may begin with ~"),
});

export const watchedFolderSchema = z.object({
  isAvailable: z.boolean().describe("Only the owner of a single-owner install can watch a folder"),
  path: z.string().nullable(),
  problem: z.string().nullable(),
  waiting: z.number(),
});
export type WatchedFolderView = z.infer<typeof watchedFolderSchema>;

export const watchedFileSchema = z.object({
  id: z.string(),
  name: z.string(),
  status: z.enum(["waiting", "asking", "imported", "failed"]),
  message: z.string().nullable(),
  problems: z.array(z.string()),
  question: statementQuestionSchema.nullable(),
  foundAt: z.iso.datetime(),
});
export type WatchedFileView = z.infer<typeof watchedFileSchema>;

export const retrySchema = z.object({ answers: statementAnswersSchema.default({}) });
