import { requestSync } from "@/lib/features/mail";
import { idParams, route } from "@/lib/platform/http/route";

export const POST = route(
  { summary: "Look for new mail now", access: "user", params: idParams, status: 202 },
  ({ userId, params }) => requestSync({ userId, mailboxId: params.id }, 0),
);
