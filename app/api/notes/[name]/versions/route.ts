import { z } from "zod";
import { noteNamed } from "@/lib/catalog/rules/names";
import { listVersions } from "@/lib/features/notes";
import { NoteAuthor } from "@/lib/platform/db/generated/enums";
import { pageOf } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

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
