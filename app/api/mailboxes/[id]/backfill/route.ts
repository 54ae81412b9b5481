import { z } from "zod";
import { idParams, route } from "@/lib/http/route";
import { backfillMonthsSchema } from "@/lib/mail/contract";
import { requestSync, stopBackfill } from "@/lib/mail/mailboxes/manage";

export const POST = route(
  {
    summary: "Fetch a mailbox's past mail",
    access: "user",
    params: idParams,
    body: z.object({ months: backfillMonthsSchema }),
    status: 202,
  },
  ({ userId, params, body }) => requestSync({ userId, mailboxId: params.id }, body.months),
);

export const DELETE = route(
  { summary: "Stop fetching past mail", access: "user", params: idParams },
  ({ userId, params }) => stopBackfill({ userId, mailboxId: params.id }),
);
