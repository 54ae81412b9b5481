import { z } from "zod";
import { route } from "@/lib/http/route";
import { backfillMonthsSchema, imapAccountSchema } from "@/lib/mail/contract";
import { connectImap } from "@/lib/mail/imap/connect";

export const POST = route(
  {
    summary: "Connect an IMAP account, or give one a new password",
    access: "user",
    body: imapAccountSchema.extend({ months: backfillMonthsSchema.default(0) }),
    response: z.object({ id: z.string() }),
    status: 201,
  },
  ({ userId, body: { months, ...account } }) => connectImap(userId, account, months),
);
