import { changeRule, removeRule } from "@/lib/features/notes";
import { ruleChangeSchema, ruleSchema } from "@/lib/features/notes/contract";
import { idParams, route } from "@/lib/platform/http/route";

export const PATCH = route(
  {
    summary: "Accept, ignore or correct a rule. A correction is written into the notes as a plain line",
    access: "user",
    params: idParams,
    body: ruleChangeSchema,
    response: ruleSchema,
  },
  ({ userId, params, body }) => changeRule({ ...body, userId, id: params.id }),
);

export const DELETE = route(
  {
    summary: "Remove a rule's plain line from its note. A rule read from prose is ignored",
    access: "user",
    params: idParams,
  },
  ({ userId, params }) => removeRule({ userId, id: params.id }),
);
