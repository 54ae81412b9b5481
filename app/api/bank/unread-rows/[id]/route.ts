import { dismissalSchema, dismissUnreadRow, typedRowSchema, typeUnreadRow } from "@/lib/features/bank";
import { idParams, route } from "@/lib/platform/http/route";

export const PUT = route(
  {
    summary: "Type in a bank row that could not be read",
    access: "user",
    params: idParams,
    body: typedRowSchema,
  },
  ({ userId, params, body }) => typeUnreadRow({ userId, rowId: params.id }, body),
);

export const PATCH = route(
  {
    summary: "Dismiss a bank row that could not be read, or bring it back",
    access: "user",
    params: idParams,
    body: dismissalSchema,
  },
  ({ userId, params, body }) => dismissUnreadRow({ userId, rowId: params.id }, body),
);
