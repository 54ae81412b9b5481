import { renderMail } from "@/lib/features/documents";
import { idParams, route } from "@/lib/platform/http/route";
import { INERT_POLICY } from "@/lib/readers/document/inert-html";

const headers = { "content-type": "text/html; charset=utf-8", "content-security-policy": INERT_POLICY };

export const GET = route(
  {
    summary: "Show a mail with no scripts, links or remote content",
    access: "user",
    gives: ["text/html"],
    params: idParams,
  },
  async ({ userId, params }) =>
    new Response(await renderMail({ userId, documentId: params.id }), { headers }),
);
