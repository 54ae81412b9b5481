import { revokeApiToken } from "@/lib/platform/auth/api-tokens";
import { idParams, route } from "@/lib/platform/http/route";

export const DELETE = route(
  {
    summary: "Revoke an API token, or unpair a browser",
    access: "user",
    params: idParams,
  },
  ({ userId, params }) => revokeApiToken({ userId, tokenId: params.id }),
);
