import { z } from "zod";
import { noteNamed } from "@/lib/catalog/rules/names";
import { conflictSchema, getNote, MAX_NOTE_BYTES, saveNote } from "@/lib/features/notes";
import { readBytes } from "@/lib/platform/http/body";
import { route } from "@/lib/platform/http/route";
import { decodeNote } from "@/lib/readers/notes/decode";

const params = z.object({ name: z.string().describe("Goals.md, Budget.md, State.md or Behavior.md") });

export const GET = route(
  { summary: "Read a note, as Markdown", access: "user", params, gives: ["text/markdown"] },
  async ({ userId, params }) => {
    const { content } = await getNote({ userId, name: noteNamed(params.name) });
    return new Response(content, { headers: { "content-type": "text/markdown; charset=utf-8" } });
  },
);

export const PUT = route(
  {
    summary: "Replace a note with the Markdown in the body",
    access: "user",
    params,
    takes: ["text/markdown"],
    query: z.object({
      base: z.coerce
        .number()
        .pipe(z.int32().positive())
        .optional()
        .describe("The revision that was edited. Later changes are merged in"),
    }),
    response: z.object({
      name: z.string(),
      revision: z.number(),
      merged: z.boolean().describe("Whether later changes were merged in"),
      conflicts: z.array(conflictSchema).describe("The lines that this edit and a later one both changed"),
    }),
  },
  async ({ userId, params, query, request }) => {
    const name = noteNamed(params.name);
    const content = decodeNote(await readBytes(request, MAX_NOTE_BYTES));
    return saveNote({ userId, name, content, baseRevision: query.base });
  },
);
