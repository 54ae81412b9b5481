import { listUncounted } from "@/lib/features/memories";
import { uncountedSchema } from "@/lib/features/memories/contract";
import { pageOf, pageQuery } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "List the bank rows and deleted receipts that are not counted as spending, and why",
    access: "user",
    query: pageQuery,
    response: pageOf(uncountedSchema),
  },
  ({ userId, query }) => listUncounted({ userId, ...query }),
);
