import { mailFateSchema } from "@/lib/features/purchases/contract";
import { listMailFates } from "@/lib/features/purchases/sources";
import { pageOf, pageQuery } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "List what became of each mail that was sent in singly, or that failed",
    access: "user",
    query: pageQuery,
    response: pageOf(mailFateSchema),
  },
  ({ userId, query }) => listMailFates({ ...query, userId }),
);
