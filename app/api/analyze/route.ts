import { analyze } from "@/lib/features/checkout";
import { analysisSchema, analyzeRequestSchema } from "@/lib/features/checkout/contract";
import { config } from "@/lib/platform/config";
import { rateLimit } from "@/lib/platform/http/rate-limit";
import { route } from "@/lib/platform/http/route";

export const POST = route(
  {
    summary: "Weigh a purchase before it is made",
    access: "open",
    body: analyzeRequestSchema,
    response: analysisSchema,
  },
  async ({ userId, body }) => {
    await rateLimit({ name: "analyses", key: userId, perMinute: config().analysesPerMinute });
    return analyze(userId, body);
  },
);
