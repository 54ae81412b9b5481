import { deleteDebt } from "@/lib/features/memories";
import { idParams, route } from "@/lib/platform/http/route";

export const DELETE = route(
  { summary: "Forget a debt. Its payments count as money in again", access: "user", params: idParams },
  ({ userId, params }) => deleteDebt(userId, params.id),
);
