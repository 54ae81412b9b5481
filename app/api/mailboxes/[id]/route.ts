import { z } from "zod";
import { disconnectMailbox } from "@/lib/features/mail";
import { idParams, route } from "@/lib/platform/http/route";

export const DELETE = route(
  {
    summary: "Disconnect a mailbox, and revoke Google's token",
    access: "user",
    params: idParams,
    response: z.object({ revoked: z.boolean() }),
  },
  ({ userId, params }) => disconnectMailbox({ userId, mailboxId: params.id }),
);
