import { z } from "zod";
import { dismissFailedWork, listStuckWork } from "@/inngest/stuck-work";
import { pageOf } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

const stuckWorkSchema = z.object({
  event: z.string(),
  activity: z.string(),
  status: z.enum(["failed", "paused"]),
  reason: z.string(),
  count: z.int(),
});

export const GET = route(
  {
    summary: "List failed and paused work, with its causes",
    access: "user",
    response: pageOf(stuckWorkSchema),
  },
  async ({ userId }) => ({ items: await listStuckWork(userId), next: null }),
);

export const DELETE = route(
  { summary: "Give up on failed work of one kind", access: "user", query: z.object({ event: z.string() }) },
  ({ userId, query }) => dismissFailedWork(userId, query.event),
);
