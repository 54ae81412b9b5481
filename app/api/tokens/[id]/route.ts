import { z } from "zod";
import { revokeApiToken } from "@/lib/auth/api-tokens";
import { route } from "@/lib/http/route";

export const DELETE = route(
  {
    summary: "Revoke an API token, or unpair a browser",
    access: "user",
    params: z.object({ id: z.string() }),
  },
  ({ userId, params }) => revokeApiToken({ userId, tokenId: params.id }),
);
