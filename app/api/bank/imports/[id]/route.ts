import { undoImport, undoResultSchema } from "@/lib/features/bank";
import { idParams, route } from "@/lib/platform/http/route";

export const DELETE = route(
  {
    summary: "Undo a bank import",
    access: "user",
    params: idParams,
    response: undoResultSchema,
  },
  ({ userId, params }) => undoImport({ userId, importId: params.id }),
);
