import { idParams, route } from "@/lib/http/route";
import { requestSync } from "@/lib/mail/mailboxes/manage";

export const POST = route(
  { summary: "Look for new mail now", access: "user", params: idParams, status: 202 },
  ({ userId, params }) => requestSync({ userId, mailboxId: params.id }, 0),
);
