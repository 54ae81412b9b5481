import { z } from "zod";
import { route } from "@/lib/platform/http/route";
import { retryStuckTasks } from "@/lib/platform/jobs/tasks";

export const POST = route(
  {
    summary: "Try failed and paused work again",
    access: "user",
    body: z.object({ event: z.string().optional().describe("One kind of work; all of it when left out") }),
    response: z.object({ retried: z.int() }),
    status: 202,
  },
  async ({ userId, body }) => ({ retried: await retryStuckTasks(userId, body.event) }),
);
