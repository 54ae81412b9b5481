import { z } from "zod";
import { setChecklistDismissed } from "@/lib/features/overview";
import { route } from "@/lib/platform/http/route";

export const PATCH = route(
  { summary: "Hide or show the first steps", access: "user", body: z.object({ dismissed: z.boolean() }) },
  ({ userId, body }) => setChecklistDismissed(userId, body.dismissed),
);
