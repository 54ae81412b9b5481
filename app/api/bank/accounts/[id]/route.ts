import { accountChangesSchema, deleteBankAccount, editAccount, undoResultSchema } from "@/lib/features/bank";
import { idParams, route } from "@/lib/platform/http/route";

export const PATCH = route(
  {
    summary: "Rename a bank account, or correct its currency",
    access: "user",
    params: idParams,
    body: accountChangesSchema,
  },
  ({ userId, params, body }) => editAccount({ userId, accountId: params.id }, body),
);

export const DELETE = route(
  {
    summary: "Delete a bank account, with its transactions and imports",
    access: "user",
    params: idParams,
    response: undoResultSchema,
  },
  ({ userId, params }) => deleteBankAccount({ userId, accountId: params.id }),
);
