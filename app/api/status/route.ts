import { z } from "zod";
import { countTasks } from "@/lib/events/tasks";
import { route } from "@/lib/http/route";

export const GET = route(
  {
    summary: "Count the work that is not finished",
    access: "user",
    response: z.object({
      pending: z.int(),
      failed: z.int(),
      paused: z.int(),
      inboundAddress: z.string().nullable(),
    }),
  },
  async ({ userId }) => ({ ...(await countTasks(userId)), inboundAddress: null }),
);
