import { analyze } from "@/lib/features/checkout";
import { analysisSchema, analyzeRequestSchema } from "@/lib/features/checkout/contract";
import { config } from "@/lib/platform/config";
import { rateLimit } from "@/lib/platform/http/rate-limit";
import { route } from "@/lib/platform/http/route";

export const POST = route(
  {
    summary: "Weigh a purchase before it is made",
    access: "open",
    isUrgent: true,
    body: analyzeRequestSchema,
    response: analysisSchema,
  },
  async ({ userId, body }) => {
    // Hovering has an allowance of its own, so that it never uses up the clicks'.
    const name = body.prepare ? "prepared analyses" : "analyses";
    await rateLimit({ name, key: userId, perMinute: config().analysesPerMinute });
    return analyze(userId, body);
  },
);
