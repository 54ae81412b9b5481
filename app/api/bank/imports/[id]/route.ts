import { moveImport, moveResultSchema, moveSchema, undoImport, undoResultSchema } from "@/lib/features/bank";
import { followMergedCharges } from "@/lib/features/memories";
import { idParams, route } from "@/lib/platform/http/route";

export const PATCH = route(
  {
    summary: "Move a bank import to another account",
    access: "user",
    params: idParams,
    body: moveSchema,
    response: moveResultSchema,
  },
  ({ userId, params, body }) =>
    moveImport({ userId, importId: params.id, ...body, onReplaced: followMergedCharges }),
);

export const DELETE = route(
  {
    summary: "Undo a bank import",
    access: "user",
    params: idParams,
    response: undoResultSchema,
  },
  ({ userId, params }) => undoImport({ userId, importId: params.id }),
);
