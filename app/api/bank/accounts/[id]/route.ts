import { accountNameSchema, renameAccount } from "@/lib/features/bank";
import { idParams, route } from "@/lib/platform/http/route";

export const PATCH = route(
  { summary: "Rename a bank account", access: "user", params: idParams, body: accountNameSchema },
  ({ userId, params, body }) => renameAccount({ userId, accountId: params.id, name: body.name }),
);
