import { summarySchema } from "@/lib/checkout/contract";
import { checkoutSummary } from "@/lib/checkout/summary";
import { route } from "@/lib/http/route";

export const GET = route(
  { summary: "What is left to spend, and what is parked", access: "extension", response: summarySchema },
  ({ userId }) => checkoutSummary(userId),
);
