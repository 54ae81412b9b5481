import { z } from "zod";
import { idParams, route } from "@/lib/http/route";
import { disconnectMailbox } from "@/lib/mail/mailboxes/manage";

export const DELETE = route(
  {
    summary: "Disconnect a mailbox, and revoke Google's token",
    access: "user",
    params: idParams,
    response: z.object({ revoked: z.boolean() }),
  },
  ({ userId, params }) => disconnectMailbox({ userId, mailboxId: params.id }),
);
