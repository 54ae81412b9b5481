import { listIncome } from "@/lib/features/memories";
import { incomeFiltersSchema, uncountedSchema } from "@/lib/features/memories/contract";
import { pageOf, pageQuery } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "List the bank rows that count as money in. As with refunds, their amounts are negative",
    access: "user",
    query: pageQuery.extend(incomeFiltersSchema.shape),
    response: pageOf(uncountedSchema),
  },
  ({ userId, query }) => listIncome({ userId, ...query }),
);
