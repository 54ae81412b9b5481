import { z } from "zod";

export const backupKindSchema = z.enum(["daily", "before-upgrade"]);
export type BackupKind = z.infer<typeof backupKindSchema>;

const backupSchema = z.object({
  name: z.string(),
  kind: backupKindSchema,
  madeAt: z.iso.datetime(),
  bytes: z.int(),
  isIncomplete: z.boolean().describe("It lacks rows that nobody deleted, or cannot be read"),
});
export type Backup = z.infer<typeof backupSchema>;

export const backupListSchema = z.object({
  items: z.array(backupSchema).describe("Newest first"),
  failure: z.string().nullable().describe("Why the latest attempt failed"),
});
export type BackupList = z.infer<typeof backupListSchema>;

export const backupParams = z.object({ name: z.string() });
