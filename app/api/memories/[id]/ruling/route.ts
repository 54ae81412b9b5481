import { z } from "zod";
import { setCounting } from "@/lib/features/memories";
import { rulingSchema } from "@/lib/features/memories/contract";
import { idParams, route } from "@/lib/platform/http/route";

export const PUT = route(
  {
    summary: "Say whether a memory or an uncounted bank row is spending",
    access: "user",
    params: idParams,
    body: rulingSchema,
    response: z.object({ undo: rulingSchema.shape.ruling }),
  },
  async ({ userId, params, body }) => ({
    undo: await setCounting({ userId, memoryId: params.id, ruling: body.ruling }),
  }),
);
