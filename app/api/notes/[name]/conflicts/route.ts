import { z } from "zod";
import { noteNamed } from "@/lib/catalog/rules/names";
import { dismissConflicts } from "@/lib/features/notes";
import { route } from "@/lib/platform/http/route";

export const DELETE = route(
  {
    summary: "Dismiss the notice of lines that two edits both changed",
    access: "user",
    params: z.object({ name: z.string() }),
  },
  ({ userId, params }) => dismissConflicts({ userId, name: noteNamed(params.name) }),
);
