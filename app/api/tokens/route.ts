import { z } from "zod";
import { createApiToken } from "@/lib/platform/auth/api-tokens";
import { refuseUnconfirmed } from "@/lib/platform/auth/guards";
import { route } from "@/lib/platform/http/route";

export const POST = route(
  {
    summary: "Create an API token",
    access: "user",
    body: z.object({
      name: z.string().trim().min(1, "Give the token a name").max(60),
      scope: z.enum(["full", "read"]).default("full").describe("Read reaches only POST /api/mcp"),
    }),
    response: z.object({ id: z.string(), token: z.string().describe("Shown this once") }),
    status: 201,
  },
  async ({ userId, body, request }) => {
    await refuseUnconfirmed(request);
    return createApiToken({ userId, ...body });
  },
);
