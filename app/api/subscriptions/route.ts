import { z } from "zod";
import { addSubscription, listSubscriptions } from "@/lib/features/alerts";
import { newSubscriptionSchema, subscriptionSchema } from "@/lib/features/alerts/contract";
import { pageOf } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "List the current subscriptions, or the bills",
    access: "user",
    query: z.object({
      kind: z.enum(["subscription", "bill"]).default("subscription"),
      status: subscriptionSchema.shape.status.default("current"),
    }),
    response: pageOf(subscriptionSchema),
  },
  async ({ userId, query }) => {
    const all = await listSubscriptions(userId);
    return {
      items: all.filter(
        ({ status, isBill }) => status === query.status && isBill === (query.kind === "bill"),
      ),
      next: null,
    };
  },
);

export const POST = route(
  {
    summary: "Add a subscription",
    access: "user",
    body: newSubscriptionSchema,
    response: z.object({ id: z.string() }),
    status: 201,
  },
  ({ userId, body }) => addSubscription(userId, body),
);
