import { z } from "zod";
import { testEngine } from "@/lib/features/overview";
import { rateLimit } from "@/lib/platform/http/rate-limit";
import { route } from "@/lib/platform/http/route";

export const POST = route(
  {
    summary: "Have the engine in use read and index a small receipt",
    access: "user",
    response: z.object({ milliseconds: z.int() }),
  },
  async ({ userId }) => {
    await rateLimit({ name: "model tests", key: userId, perMinute: 10 });
    return testEngine(userId);
  },
);
