import { erasePurchase } from "@/lib/features/account";
import { idParams, route } from "@/lib/platform/http/route";

export const POST = route(
  { summary: "Erase a purchase and its mail for good", access: "user", params: idParams },
  ({ userId, params }) => erasePurchase({ userId, purchaseId: params.id }),
);
