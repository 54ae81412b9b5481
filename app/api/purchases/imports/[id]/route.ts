import { importUndoSchema } from "@/lib/features/documents/contract";
import { undoOrderImport } from "@/lib/features/purchases";
import { idParams, route } from "@/lib/platform/http/route";

export const DELETE = route(
  {
    summary: "Undo the import of an order history",
    access: "user",
    params: idParams,
    response: importUndoSchema,
  },
  ({ userId, params }) => undoOrderImport({ userId, importId: params.id }),
);
