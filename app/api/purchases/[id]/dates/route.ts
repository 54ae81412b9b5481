import { changePurchaseDates, getPurchaseDates } from "@/lib/features/alerts";
import { datesChangesSchema, purchaseDatesSchema } from "@/lib/features/alerts/contract";
import { idParams, route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "Get each item's return and warranty dates",
    access: "user",
    params: idParams,
    response: purchaseDatesSchema,
  },
  ({ userId, params }) => getPurchaseDates({ userId, purchaseId: params.id }),
);

export const PATCH = route(
  {
    summary: "Set an item's dates, say that it was returned, or correct the shop's return window",
    access: "user",
    params: idParams,
    body: datesChangesSchema,
    response: purchaseDatesSchema,
  },
  ({ userId, params, body }) => changePurchaseDates({ userId, purchaseId: params.id }, body),
);
