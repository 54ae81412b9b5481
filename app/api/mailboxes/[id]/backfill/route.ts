import { z } from "zod";
import { requestSync, stopBackfill } from "@/lib/features/mail";
import { backfillMonthsSchema } from "@/lib/features/mail/contract";
import { idParams, route } from "@/lib/platform/http/route";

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
