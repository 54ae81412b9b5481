import { disconnectBank, reconnectBank } from "@/lib/features/bank";
import { setupSchema } from "@/lib/features/bank/contract";
import { idParams, route } from "@/lib/platform/http/route";

export const PATCH = route(
  {
    summary: "Reconnect a bank connection with a new setup token",
    access: "user",
    params: idParams,
    body: setupSchema,
  },
  ({ userId, params, body }) => reconnectBank({ userId, connectionId: params.id }, body.token),
);

export const DELETE = route(
  { summary: "Disconnect a bank connection. Its transactions stay", access: "user", params: idParams },
  ({ userId, params }) => disconnectBank({ userId, connectionId: params.id }),
);
