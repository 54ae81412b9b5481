import { importFile } from "@/lib/features/imports";
import { importOptionsSchema, importResultSchema } from "@/lib/features/imports/contract";
import { withUpload } from "@/lib/platform/http/body";
import { route } from "@/lib/platform/http/route";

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
