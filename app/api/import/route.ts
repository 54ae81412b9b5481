import { route } from "@/lib/http/route";
import { importOptionsSchema, importResultSchema } from "@/lib/imports/contract";
import { importFile } from "@/lib/imports/import-file";
import { chunksOf } from "@/lib/imports/streams";

export const POST = route(
  {
    summary: "Import the body as one file: an .eml, an .mbox or a bank export",
    access: "user",
    query: importOptionsSchema,
    response: importResultSchema,
    status: 202,
  },
  ({ userId, query, request }) => importFile({ userId, ...query }, chunksOf(request)),
);
