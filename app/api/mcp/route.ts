import { AppError } from "@/lib/base/errors";
import { config } from "@/lib/platform/config";
import { isOwnOrigin } from "@/lib/platform/http/origins";
import { rateLimit } from "@/lib/platform/http/rate-limit";
import { route } from "@/lib/platform/http/route";
import { serveMcp } from "@/lib/tools/mcp";

const CALLS_PER_MINUTE = 240;

export const POST = route(
  {
    summary: "Serve the read-only tools by MCP, over Streamable HTTP",
    access: "tools",
    gives: ["application/json", "text/event-stream"],
  },
  async ({ userId, request }) => {
    const { allowedOrigins, analysesPerMinute } = config();
    const origin = request.headers.get("origin");
    if (origin !== null && !isOwnOrigin(request.headers) && !allowedOrigins.includes(origin))
      throw new AppError("forbidden", "That site is not listed in KEEPSAKE_ALLOWED_ORIGINS.");
    await rateLimit({ name: "tool calls", key: userId, perMinute: analysesPerMinute && CALLS_PER_MINUTE });
    return serveMcp(userId, request);
  },
);
