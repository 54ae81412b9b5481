import { pageOf, pageQuery } from "@/lib/http/pages";
import { route } from "@/lib/http/route";
import { mailFateSchema } from "@/lib/purchases/contract";
import { listMailFates } from "@/lib/purchases/mail-fates";

export const GET = route(
  {
    summary: "List what became of each mail that was sent in singly, or that failed",
    access: "user",
    query: pageQuery,
    response: pageOf(mailFateSchema),
  },
  ({ userId, query }) => listMailFates({ ...query, userId }),
);
