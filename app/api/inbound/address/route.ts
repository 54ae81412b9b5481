import { getInboundStatus, replaceInboundAddress } from "@/lib/features/mail";
import { inboundSchema } from "@/lib/features/mail/contract";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "Get your inbound address", access: "user", response: inboundSchema },
  ({ userId }) => getInboundStatus(userId),
);

export const POST = route(
  { summary: "Replace your inbound address", access: "user", response: inboundSchema },
  async ({ userId }) => {
    await replaceInboundAddress(userId);
    return getInboundStatus(userId);
  },
);
