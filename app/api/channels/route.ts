import { z } from "zod";
import { addChannel, listChannels } from "@/lib/features/notifications";
import { channelSchema, newChannelSchema } from "@/lib/features/notifications/contract";
import { refuseUnconfirmed } from "@/lib/platform/auth/guards";
import { rateLimit } from "@/lib/platform/http/rate-limit";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "List the ways in which Keepsake reaches you",
    access: "user",
    response: z.object({ items: z.array(channelSchema) }),
  },
  async ({ userId }) => ({ items: await listChannels(userId) }),
);

export const POST = route(
  {
    summary: "Turn on a digest, notifications or a calendar feed",
    access: "user",
    body: newChannelSchema,
    response: channelSchema,
    status: 201,
  },
  async ({ userId, body, request }) => {
    await refuseUnconfirmed(request);
    await rateLimit({ name: "new channels", key: userId, perMinute: 20 });
    return addChannel(userId, body);
  },
);
