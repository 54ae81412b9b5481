import { z } from "zod";
import { toDecimal } from "@/lib/base/money";
import { listSubscriptions } from "@/lib/features/alerts";
import { costsOf } from "@/lib/features/alerts/contract";
import { defineTool, memoriesLink } from "./tool";

const MOST_LISTED = 100;

export const listRecurring = defineTool({
  name: "list_subscriptions",
  description: "The current subscriptions, or the bills, with their totals.",
  input: z.strictObject({ bills: z.boolean().optional() }),
  untrusted: ["merchant"],
  async run(user, { bills = false }) {
    const plans = (await listSubscriptions(user.id)).filter(
      ({ status, isBill }) => status === "current" && isBill === bills,
    );
    return {
      link: "/spending/subscriptions",
      count: plans.length,
      totals: costsOf(plans).map(({ currency, monthly, yearly }) => ({
        currency,
        monthly: toDecimal(monthly, currency),
        yearly: toDecimal(yearly, currency),
      })),
      items: plans
        .slice(0, MOST_LISTED)
        .map(({ id, merchant, amount, currency, cadence, nextDate, yearly, prices }) => ({
          ...{ id, merchant, amount, currency, cadence, nextDate, yearly, prices },
          link: memoriesLink({ merchant }),
        })),
    };
  },
});
