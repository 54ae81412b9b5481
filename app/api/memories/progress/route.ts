import { z } from "zod";
import { route } from "@/lib/http/route";
import { formingProgress } from "@/lib/memories/progress";
import { stageOf, stageSchema } from "@/lib/memories/stage";

export const GET = route(
  {
    summary: "Say how far reading and matching have come",
    access: "user",
    response: z.object({ stage: stageSchema.nullable() }),
  },
  async ({ userId }) => ({ stage: stageOf(await formingProgress(userId)) }),
);
