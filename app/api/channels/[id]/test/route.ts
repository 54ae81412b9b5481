import { testChannel } from "@/lib/features/notifications";
import { news } from "@/lib/features/overview";
import { rateLimit } from "@/lib/platform/http/rate-limit";
import { idParams, route } from "@/lib/platform/http/route";

export const POST = route(
  { summary: "Send a test through a channel", access: "user", params: idParams },
  async ({ userId, params }) => {
    await rateLimit({ name: "tests", key: userId, perMinute: 10 });
    await testChannel({ userId, id: params.id }, news);
  },
);
