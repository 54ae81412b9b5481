import { setLeftOut } from "@/lib/features/bank";
import { syncedAccountChangesSchema } from "@/lib/features/bank/contract";
import { idParams, route } from "@/lib/platform/http/route";

export const PATCH = route(
  {
    summary: "Leave an account out of its connection's syncs, or take it in again",
    access: "user",
    params: idParams,
    body: syncedAccountChangesSchema,
  },
  ({ userId, params, body }) => setLeftOut(userId, params.id, body.isLeftOut),
);
