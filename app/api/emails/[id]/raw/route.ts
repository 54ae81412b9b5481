import { fileTypeOf, getShownDocument } from "@/lib/features/documents";
import { idParams, route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "Download a mail or a receipt as it is kept",
    access: "user",
    gives: ["message/rfc822", "text/plain", "image/jpeg", "application/pdf", "application/json"],
    params: idParams,
  },
  async ({ userId, params }) => {
    const document = await getShownDocument({ userId, documentId: params.id });
    const { type, ending } = fileTypeOf(document);
    const name = `${document.kind === "mail" ? "mail" : "receipt"}.${ending}`;
    const headers = { "content-type": type, "content-disposition": `attachment; filename="${name}"` };
    return new Response(new Uint8Array(document.raw), { headers });
  },
);
