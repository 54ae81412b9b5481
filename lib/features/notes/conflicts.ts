import { z } from "zod";

/** A line that two edits both changed. */
export const conflictSchema = z.object({
  line: z.string().describe("The line as it was before both"),
  replaced: z
    .string()
    .nullable()
    .describe("The saved wording that gave way to the later one. Null when the note keeps what both wrote"),
});

export type Conflict = z.infer<typeof conflictSchema>;

/** From a note's column, which an archive may have filled. */
export const conflictsOf = (stored: unknown): Conflict[] => z.array(conflictSchema).catch([]).parse(stored);
