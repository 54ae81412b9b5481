import { listDecisions } from "@/lib/features/checkout";
import { decisionSchema } from "@/lib/features/checkout/contract";
import { pageOf, pageQuery } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "List analyses, newest first",
    access: "user",
    query: pageQuery,
    response: pageOf(decisionSchema),
  },
  ({ userId, query }) => listDecisions({ userId, ...query }),
);
