import { route } from "@/lib/http/route";
import { inboundSchema } from "@/lib/mail/contract";
import { getInboundStatus, replaceInboundAddress } from "@/lib/mail/inbound/address";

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
