import { z } from "zod";
import { formingProgress } from "@/lib/features/memories";
import { stageOf, stageSchema } from "@/lib/features/memories/contract";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "Say how far reading and matching have come",
    access: "user",
    response: z.object({ stage: stageSchema.nullable() }),
  },
  async ({ userId }) => ({ stage: stageOf(await formingProgress(userId)) }),
);
