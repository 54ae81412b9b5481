import { usualSpending } from "@/lib/features/spending";
import { usualQuerySchema, usualSchema } from "@/lib/features/spending/contract";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "Give what a limit of this name would have counted lately, and propose its sum",
    access: "user",
    query: usualQuerySchema,
    response: usualSchema,
  },
  ({ userId, query }) => usualSpending(userId, query),
);
