import { getShownDocument } from "@/lib/features/documents";
import { idParams, route } from "@/lib/platform/http/route";

const download = (type: string, name: string) => ({
  "content-type": type,
  "content-disposition": `attachment; filename="${name}"`,
});

export const GET = route(
  {
    summary: "Download a mail as it arrived",
    access: "user",
    gives: ["message/rfc822", "text/plain"],
    params: idParams,
  },
  async ({ userId, params }) => {
    const { kind, raw, subject } = await getShownDocument({ userId, documentId: params.id });
    // A page is never sent as HTML, which a browser would run.
    const headers =
      kind === "mail"
        ? download("message/rfc822", "mail.eml")
        : download("text/plain", /\.html?$/i.test(subject) ? "receipt.html" : "receipt.txt");
    return new Response(new Uint8Array(raw), { headers });
  },
);
