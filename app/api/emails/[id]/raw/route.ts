import { getRawMail } from "@/lib/features/documents/view";
import { idParams, route } from "@/lib/platform/http/route";

const headers = {
  "content-type": "message/rfc822",
  "content-disposition": 'attachment; filename="mail.eml"',
};

export const GET = route(
  {
    summary: "Download a mail as it arrived",
    access: "user",
    gives: ["message/rfc822"],
    params: idParams,
  },
  async ({ userId, params }) => new Response(await getRawMail({ userId, emailId: params.id }), { headers }),
);
