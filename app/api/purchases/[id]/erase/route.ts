import { erasePurchase } from "@/lib/erase/purchase";
import { idParams, route } from "@/lib/http/route";

export const POST = route(
  { summary: "Erase a purchase and its mail for good", access: "user", params: idParams },
  ({ userId, params }) => erasePurchase({ userId, purchaseId: params.id }),
);
