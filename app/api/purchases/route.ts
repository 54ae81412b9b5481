import { pageOf, pageQuery } from "@/lib/http/pages";
import { route } from "@/lib/http/route";
import { purchaseFilterSchema, purchaseSchema } from "@/lib/purchases/contract";
import { listPurchases } from "@/lib/purchases/list";

export const GET = route(
  {
    summary: "List purchases, newest first",
    access: "user",
    query: pageQuery.extend(purchaseFilterSchema.shape),
    response: pageOf(purchaseSchema),
  },
  ({ userId, query }) => listPurchases({ ...query, userId }),
);
