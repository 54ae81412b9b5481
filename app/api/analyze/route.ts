import { analyze } from "@/lib/checkout/analyze";
import { analysisSchema, analyzeRequestSchema } from "@/lib/checkout/contract";
import { config } from "@/lib/config";
import { rateLimit } from "@/lib/http/rate-limit";
import { route } from "@/lib/http/route";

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
