import { z } from "zod";
import { countTasks } from "@/lib/events/tasks";
import { route } from "@/lib/http/route";
import { countHeldMail } from "@/lib/mail/held";
import { inboundAddressOf } from "@/lib/mail/inbound/address";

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
  async ({ userId }) => {
    const tasks = await countTasks(userId);
    const paused = tasks.paused + (await countHeldMail(userId));
    return { ...tasks, paused, inboundAddress: await inboundAddressOf(userId) };
  },
);
