import { importFile } from "@/lib/features/imports";
import { importOptionsSchema, importResultSchema } from "@/lib/features/imports/contract";
import { withUpload } from "@/lib/platform/http/body";
import { route } from "@/lib/platform/http/route";

export const POST = route(
  {
    summary:
      "Import the body as one file: a mail, an .mbox, a receipt's photo or PDF, a bank export, or a zip or .tgz of them",
    access: "user",
    query: importOptionsSchema,
    takes: ["application/octet-stream"],
    response: importResultSchema,
    status: 202,
  },
  ({ userId, query, request }) =>
    withUpload(request, (chunks) => importFile({ userId, ...query, signal: request.signal }, chunks)),
);
