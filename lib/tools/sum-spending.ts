import { spendingReport } from "@/lib/features/spending";
import { filtersOfGroup, groupingSchema } from "@/lib/features/spending/contract";
import { warningOf } from "./gaps";
import { defineTool, filtersInput, memoriesLink, toFilters } from "./tool";

const MOST_GROUPS = 40;
const WHOLE_PURCHASES =
  "This adds whole purchases whose text or mail has these words. For one item's price, use get_purchase.";

export const sumSpending = defineTool({
  name: "sum_spending",
  description: "Add up spending, net of refunds, and divide it. Use this for every total.",
  input: filtersInput.extend({ by: groupingSchema.optional() }),
  untrusted: ["label"],
  async run(user, { by = "category", ...asked }) {
    const filters = await toFilters(user, asked);
    const { total, currency, approximate, groups, apart, gaps } = await spendingReport(user, {
      ...filters,
      by,
    });
    return {
      ...{ total, currency, approximate, apart },
      link: memoriesLink(filters),
      incomplete: warningOf(gaps),
      ...(filters.q && groups.length > 0 && { caution: WHOLE_PURCHASES }),
      groupCount: groups.length,
      groups: (by === "month" ? groups.slice(-MOST_GROUPS) : groups.slice(0, MOST_GROUPS)).map((group) => ({
        ...group,
        link: memoriesLink(filtersOfGroup(filters, by, group.key)),
      })),
    };
  },
});
