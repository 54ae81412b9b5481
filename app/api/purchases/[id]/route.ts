import { hasMemorySql } from "@/lib/features/memories";
import { findPurchase, getPurchase, updatePurchase } from "@/lib/features/purchases";
import { editsSchema, purchaseDetailSchema } from "@/lib/features/purchases/contract";
import { idParams, route } from "@/lib/platform/http/route";

const counted = hasMemorySql("purchaseId");

export const GET = route(
  {
    summary: "Get a purchase and its mails",
    access: "user",
    params: idParams,
    response: purchaseDetailSchema,
  },
  ({ userId, params }) => getPurchase({ userId, purchaseId: params.id }, counted),
);

export const PATCH = route(
  {
    summary: "Correct, confirm or restore a purchase",
    access: "user",
    params: idParams,
    body: editsSchema,
    response: purchaseDetailSchema.nullable(),
  },
  async ({ userId, params, body }) => {
    await updatePurchase({ userId, purchaseId: params.id, changes: body });
    return findPurchase({ userId, purchaseId: params.id }, counted);
  },
);

export const DELETE = route(
  { summary: "Delete a purchase", access: "user", params: idParams },
  ({ userId, params }) => updatePurchase({ userId, purchaseId: params.id, changes: { deleted: true } }),
);
