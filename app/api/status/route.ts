import { z } from "zod";
import { countWork } from "@/inngest/stuck-work";
import { countHeldMail } from "@/lib/features/documents";
import { inboundAddressOf } from "@/lib/features/mail";
import { memoriesVersion } from "@/lib/features/memories";
import { countNeeds } from "@/lib/features/overview";
import { lowDiskMessage } from "@/lib/platform/data-folder/free-space";
import { route } from "@/lib/platform/http/route";
import { UserCache } from "@/lib/platform/users/user-cache";

const RECOUNT_MS = 2000;
const counts = new UserCache<number>();

/** Callers poll quickly while work is pending, and counting each time would slow that work. */
function countNeedsOf(userId: string, isBusy: boolean): Promise<number> {
  if (!isBusy) return countNeeds(userId);
  return counts.get(userId, [Math.floor(Date.now() / RECOUNT_MS)], () => countNeeds(userId));
}

export const GET = route(
  {
    summary: "Count the work that is not finished",
    access: "user",
    response: z.object({
      pending: z.int(),
      indexing: z.int().describe("How many of the pending only serve searching by meaning"),
      failed: z.int(),
      paused: z.int(),
      needsYou: z.int().describe("How many things wait for the user. Like questions count as one"),
      memoriesVersion: z.int().describe("Grows whenever memories change"),
      inboundAddress: z.string().nullable(),
      lowDisk: z.boolean().describe("True while uploads and mail are paused for lack of disk space"),
    }),
  },
  async ({ userId }) => {
    const tasks = await countWork(userId);
    const paused = tasks.paused + (await countHeldMail(userId));
    return {
      ...tasks,
      paused,
      needsYou: await countNeedsOf(userId, tasks.pending > 0),
      memoriesVersion: await memoriesVersion(userId),
      inboundAddress: await inboundAddressOf(userId),
      lowDisk: lowDiskMessage() !== null,
    };
  },
);
