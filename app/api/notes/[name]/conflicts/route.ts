import { z } from "zod";
import { route } from "@/lib/http/route";
import { noteNamed } from "@/lib/notes/names";
import { dismissConflicts } from "@/lib/notes/store";

export const DELETE = route(
  {
    summary: "Dismiss the notice of lines that two edits both changed",
    access: "user",
    params: z.object({ name: z.string() }),
  },
  ({ userId, params }) => dismissConflicts({ userId, name: noteNamed(params.name) }),
);
