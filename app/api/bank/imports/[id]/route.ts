import { undoResultSchema } from "@/lib/bank/report";
import { undoImport } from "@/lib/bank/undo-import";
import { idParams, route } from "@/lib/http/route";

export const DELETE = route(
  {
    summary: "Undo a bank import",
    access: "user",
    params: idParams,
    response: undoResultSchema,
  },
  ({ userId, params }) => undoImport({ userId, importId: params.id }),
);
