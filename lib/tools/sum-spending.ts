import { formatDay } from "@/lib/base/dates";
import { spendingReport } from "@/lib/features/spending";
import { filtersOfGroup, groupingSchema } from "@/lib/features/spending/contract";
import { defineTool, filtersInput, memoriesLink, toFilters } from "./tool";

const MOST_GROUPS = 40;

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
    const missing = gaps.map(
      ({ account, from, until }) => `${account} from ${formatDay(from)} to ${formatDay(until)}`,
    );
    return {
      ...{ total, currency, approximate, apart },
      link: memoriesLink(filters),
      incomplete:
        missing.length > 0 &&
        `The sum may be too low. Bank rows are missing for ${missing.slice(0, 5).join("; ")}.`,
      groupCount: groups.length,
      groups: (by === "month" ? groups.slice(-MOST_GROUPS) : groups.slice(0, MOST_GROUPS)).map((group) => ({
        ...group,
        link: memoriesLink(filtersOfGroup(filters, by, group.key)),
      })),
    };
  },
});
