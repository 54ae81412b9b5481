import { listSources } from "@/lib/features/purchases";
import { sourceSchema } from "@/lib/features/purchases/contract";
import { pageOf, pageQuery } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "List what became of each mail that was sent in singly, or that failed",
    access: "user",
    query: pageQuery,
    response: pageOf(sourceSchema),
  },
  ({ userId, query }) => listSources({ ...query, userId }),
);
