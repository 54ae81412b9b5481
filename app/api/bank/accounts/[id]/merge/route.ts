import { mergeAccounts, mergeSchema, moveResultSchema } from "@/lib/features/bank";
import { followMergedCharges, moveChoices } from "@/lib/features/memories";
import { idParams, route } from "@/lib/platform/http/route";

export const POST = route(
  {
    summary: "Merge a bank account into another",
    access: "user",
    params: idParams,
    body: mergeSchema,
    response: moveResultSchema,
  },
  async ({ userId, params: { id }, body: { into } }) => {
    const merged = await mergeAccounts({ userId, accountId: id, into, onReplaced: followMergedCharges });
    await moveChoices(userId, id, into);
    return merged;
  },
);
