import { z } from "zod";
import { connectImap } from "@/lib/features/mail";
import { backfillMonthsSchema, imapAccountSchema } from "@/lib/features/mail/contract";
import { route } from "@/lib/platform/http/route";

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
