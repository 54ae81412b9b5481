import { spendingReport } from "@/lib/features/spending";
import { reportQuerySchema, reportSchema } from "@/lib/features/spending/contract";
import { route } from "@/lib/platform/http/route";
import { getUser } from "@/lib/platform/users";

export const GET = route(
  {
    summary: "Sum what was spent, by category, merchant, month, account, tag or pile",
    access: "user",
    query: reportQuerySchema,
    response: reportSchema,
  },
  async ({ userId, query }) => spendingReport(await getUser(userId), query),
);
