import { z } from "zod";
import { isAppError } from "@/lib/base/errors";
import { NOTE_NAMES, noteNameSchema } from "@/lib/catalog/rules/names";
import { conflictSchema, listConflicts, notesFolderOf, syncNotes } from "@/lib/features/notes";
import { route } from "@/lib/platform/http/route";
import { log } from "@/lib/platform/log";

export const POST = route(
  {
    summary: "Take in edited note files and re-index the notes",
    access: "open",
    response: z.object({
      status: z.literal("success"),
      files_indexed: z.number(),
      files_changed: z.array(noteNameSchema),
      conflicts: z
        .array(z.object({ name: noteNameSchema, conflicts: z.array(conflictSchema) }))
        .optional()
        .describe("Lines of those files that were also changed in Keepsake, if any"),
      folder: z.string().nullable().describe("Where the note files are. Null on an install with many users"),
    }),
  },
  async ({ userId }) => {
    try {
      const changed = await syncNotes(userId);
      const conflicts = (await listConflicts(userId)).filter(({ name }) => changed.includes(name));
      return {
        status: "success",
        files_indexed: NOTE_NAMES.length,
        files_changed: changed,
        conflicts: conflicts.length > 0 ? conflicts : undefined,
        folder: notesFolderOf(userId),
      };
    } catch (err) {
      log.error({ err }, "could not sync the notes");
      const message = isAppError(err) ? err.message : undefined;
      return Response.json({ detail: "Failed to reindex memory", message }, { status: 500 });
    }
  },
);
