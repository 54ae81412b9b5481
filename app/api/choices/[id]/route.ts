import { deleteChoice, saveChoice } from "@/lib/features/memories";
import { choiceSchema, newChoiceSchema } from "@/lib/features/memories/contract";
import { idParams, route } from "@/lib/platform/http/route";

export const PUT = route(
  {
    summary: "Replace a standing choice. The new one has a new id",
    access: "user",
    params: idParams,
    body: newChoiceSchema,
    response: choiceSchema,
  },
  ({ userId, params, body }) => saveChoice(userId, body, params.id),
);

export const DELETE = route(
  { summary: "Delete a standing choice, and take back what it did", access: "user", params: idParams },
  ({ userId, params }) => deleteChoice(userId, params.id),
);
