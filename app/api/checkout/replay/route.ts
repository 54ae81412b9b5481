import { replay } from "@/lib/features/checkout";
import { replaySchema } from "@/lib/features/checkout/contract";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "Try today's rules on the last 90 days", access: "user", response: replaySchema },
  ({ userId }) => replay(userId),
);
