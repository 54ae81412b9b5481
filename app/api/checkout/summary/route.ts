import { checkoutSummary } from "@/lib/features/checkout";
import { summarySchema } from "@/lib/features/checkout/contract";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "What is left to spend, and what is parked", access: "extension", response: summarySchema },
  ({ userId }) => checkoutSummary(userId),
);
