import { chunksOf } from "@/lib/http/body";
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
  async ({ userId, query, request }) => {
    const chunks = chunksOf(request);
    try {
      return await importFile({ userId, ...query }, chunks);
    } finally {
      // A browser reads no reply until its upload is taken, so the rest of a refused file is let through.
      await chunks.return(undefined);
      request.body?.pipeTo(new WritableStream()).catch(() => {});
    }
  },
);
