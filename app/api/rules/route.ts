import { z } from "zod";
import { addRule, listRules, setStatuses } from "@/lib/features/notes";
import { newRuleSchema, ruleSchema, ruleStatusSchema } from "@/lib/features/notes/contract";
import { decodeCursor, pageOf, pageQuery, toPage } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "List what the notes were read as",
    access: "user",
    query: pageQuery,
    response: pageOf(ruleSchema),
  },
  async ({ userId, query: { limit, cursor } }) => {
    const start = decodeCursor(cursor, z.int().nonnegative()) ?? 0;
    return toPage((await listRules(userId)).slice(start), limit, () => start + limit);
  },
);

export const POST = route(
  {
    summary: "Add a rule, as a plain line in its note",
    access: "user",
    body: newRuleSchema,
    response: ruleSchema,
    status: 201,
  },
  ({ userId, body }) => addRule({ ...body, userId }),
);

export const PATCH = route(
  {
    summary: "Accept or ignore several rules",
    access: "user",
    body: z.object({ ids: z.array(z.string()).max(10_000), status: ruleStatusSchema }),
  },
  ({ userId, body }) => setStatuses({ ...body, userId }),
);
