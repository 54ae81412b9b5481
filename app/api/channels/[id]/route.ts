import { changeChannel, removeChannel } from "@/lib/features/notifications";
import { channelChangesSchema } from "@/lib/features/notifications/contract";
import { idParams, route } from "@/lib/platform/http/route";

export const PATCH = route(
  {
    summary: "Say whether notifications name shops and sums",
    access: "user",
    params: idParams,
    body: channelChangesSchema,
  },
  ({ userId, params, body }) => changeChannel({ userId, id: params.id }, body),
);

export const DELETE = route(
  { summary: "Turn a channel off, or revoke a calendar feed", access: "user", params: idParams },
  ({ userId, params }) => removeChannel({ userId, id: params.id }),
);
