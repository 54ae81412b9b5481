import { pageOf, pageQuery } from "@/lib/http/pages";
import { route } from "@/lib/http/route";
import { uncountedSchema } from "@/lib/memories/contract";
import { listUncounted } from "@/lib/memories/uncounted";

export const GET = route(
  {
    summary: "List the bank rows that are not counted as spending, and why",
    access: "user",
    query: pageQuery,
    response: pageOf(uncountedSchema),
  },
  ({ userId, query }) => listUncounted({ userId, ...query }),
);
