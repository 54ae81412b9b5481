import { getShownDocument } from "@/lib/features/documents";
import { idParams, route } from "@/lib/platform/http/route";

const DOWNLOADS = {
  mail: { "content-type": "message/rfc822", "content-disposition": 'attachment; filename="mail.eml"' },
  // Never as HTML, which a browser would run.
  page: { "content-type": "text/plain", "content-disposition": 'attachment; filename="receipt.txt"' },
};

export const GET = route(
  {
    summary: "Download a mail as it arrived",
    access: "user",
    gives: ["message/rfc822", "text/plain"],
    params: idParams,
  },
  async ({ userId, params }) => {
    const { kind, raw } = await getShownDocument({ userId, documentId: params.id });
    return new Response(new Uint8Array(raw), { headers: DOWNLOADS[kind] });
  },
);
