import { undoFileImport } from "@/lib/features/account";
import { importUndoSchema } from "@/lib/features/documents/contract";
import { idParams, route } from "@/lib/platform/http/route";

export const DELETE = route(
  {
    summary: "Undo the import of a mailbox or an archive's mail, or dismiss a refused upload",
    access: "user",
    params: idParams,
    response: importUndoSchema,
  },
  ({ userId, params }) => undoFileImport({ userId, importId: params.id }),
);
