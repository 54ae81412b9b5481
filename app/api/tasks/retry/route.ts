import { z } from "zod";
import { retryStuckTasks } from "@/lib/events/tasks";
import { route } from "@/lib/http/route";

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
