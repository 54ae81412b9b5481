import { idParams, route } from "@/lib/http/route";
import { getRawMail } from "@/lib/purchases/source-mail";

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
