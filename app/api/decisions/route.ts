import { decisionSchema } from "@/lib/checkout/contract";
import { listDecisions } from "@/lib/checkout/decisions";
import { pageOf, pageQuery } from "@/lib/http/pages";
import { route } from "@/lib/http/route";

export const GET = route(
  {
    summary: "List analyses, newest first",
    access: "user",
    query: pageQuery,
    response: pageOf(decisionSchema),
  },
  ({ userId, query }) => listDecisions({ userId, ...query }),
);
