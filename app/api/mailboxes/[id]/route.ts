import { z } from "zod";
import { route } from "@/lib/http/route";
import { disconnectMailbox } from "@/lib/mail/mailboxes/manage";

export const DELETE = route(
  {
    summary: "Disconnect a mailbox, and revoke Google's token",
    access: "user",
    params: z.object({ id: z.string() }),
    response: z.object({ revoked: z.boolean() }),
  },
  ({ userId, params }) => disconnectMailbox({ userId, mailboxId: params.id }),
);
