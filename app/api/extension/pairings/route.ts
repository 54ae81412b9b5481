import { z } from "zod";
import { toPairingCode } from "@/extension/pairing-code";
import { createApiToken } from "@/lib/platform/auth/api-tokens";
import { refuseUnconfirmed } from "@/lib/platform/auth/guards";
import { config } from "@/lib/platform/config";
import { isOwnOrigin } from "@/lib/platform/http/origins";
import { route } from "@/lib/platform/http/route";

export const POST = route(
  {
    summary: "Make a pairing code for the browser extension",
    access: "user",
    body: z.object({ name: z.string().trim().min(1, "Give the browser a name").max(60).default("Browser") }),
    response: z.object({ id: z.string(), code: z.string().describe("Shown this once") }),
    status: 201,
  },
  async ({ userId, body, request }) => {
    await refuseUnconfirmed(request);
    const { id, token } = await createApiToken({ userId, name: body.name, scope: "extension" });
    // The address that this browser is using works for it, even through a mapped port.
    const url = (isOwnOrigin(request.headers) && request.headers.get("origin")) || config().url;
    return { id, code: toPairingCode({ url, token }) };
  },
);
