import { z } from "zod";
import { sendToConsent } from "@/lib/features/mail";
import { backfillMonthsSchema } from "@/lib/features/mail/contract";
import { route } from "@/lib/platform/http/route";

const querySchema = z.object({
  months: backfillMonthsSchema.default(0),
  address: z.string().max(255).optional().describe("The account to reconnect"),
  // biome-ignore lint/suspicious/noThenProperty: a string, which `await` does not mistake for a promise
  then: z.literal("scan").optional().describe("Start a loyalty scan on return"),
});

export const GET = route(
  {
    summary: "Go to Google's consent screen to connect Gmail",
    access: "user",
    query: querySchema,
    status: 303,
  },
  ({ userId, request, query }) =>
    sendToConsent(
      { userId, request },
      { backfillMonths: query.months, address: query.address, thenScan: query.then === "scan" },
    ),
);
