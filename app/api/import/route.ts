import { withUpload } from "@/lib/http/body";
import { route } from "@/lib/http/route";
import { importOptionsSchema, importResultSchema } from "@/lib/imports/contract";
import { importFile } from "@/lib/imports/import-file";

export const POST = route(
  {
    summary: "Import the body as one file: an .eml, an .mbox or a bank export",
    access: "user",
    query: importOptionsSchema,
    takes: ["application/octet-stream"],
    response: importResultSchema,
    status: 202,
  },
  ({ userId, query, request }) => withUpload(request, (chunks) => importFile({ userId, ...query }, chunks)),
);
