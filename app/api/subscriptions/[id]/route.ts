import { z } from "zod";
import { changeSubscription } from "@/lib/features/alerts";
import { subscriptionChangesSchema } from "@/lib/features/alerts/contract";
import { idParams, route } from "@/lib/platform/http/route";

export const PATCH = route(
  {
    summary: "Mark a subscription as cancelled, or as not one",
    access: "user",
    params: idParams,
    body: subscriptionChangesSchema,
    response: z.object({ id: z.string().describe("It may have changed") }),
  },
  ({ userId, params, body }) => changeSubscription(userId, params.id, body),
);
