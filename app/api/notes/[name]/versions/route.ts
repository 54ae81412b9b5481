import { z } from "zod";
import { NoteAuthor } from "@/lib/db/generated/enums";
import { pageOf } from "@/lib/http/pages";
import { route } from "@/lib/http/route";
import { noteNamed } from "@/lib/notes/names";
import { listVersions } from "@/lib/notes/versions";

export const GET = route(
  {
    summary: "List the kept versions of a note, newest first",
    access: "user",
    params: z.object({ name: z.string() }),
    response: pageOf(
      z.object({ revision: z.number(), author: z.enum(NoteAuthor), createdAt: z.iso.datetime() }),
    ),
  },
  async ({ userId, params }) => ({
    items: await listVersions({ userId, name: noteNamed(params.name) }),
    next: null,
  }),
);
