import { mergeAccounts, mergeSchema, moveResultSchema } from "@/lib/features/bank";
import { followMergedCharges } from "@/lib/features/memories";
import { idParams, route } from "@/lib/platform/http/route";

export const POST = route(
  {
    summary: "Merge a bank account into another",
    access: "user",
    params: idParams,
    body: mergeSchema,
    response: moveResultSchema,
  },
  ({ userId, params, body }) =>
    mergeAccounts({ userId, accountId: params.id, into: body.into, onReplaced: followMergedCharges }),
);
