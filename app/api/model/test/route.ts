import { z } from "zod";
import { testModel } from "@/lib/ai/test-model";
import { rateLimit } from "@/lib/http/rate-limit";
import { route } from "@/lib/http/route";

export const POST = route(
  {
    summary: "Ask the configured model a small question",
    access: "user",
    response: z.object({ milliseconds: z.int() }),
  },
  async ({ userId }) => {
    await rateLimit({ name: "model tests", key: userId, perMinute: 10 });
    return testModel(userId);
  },
);
