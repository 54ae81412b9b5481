import { hasMemorySql } from "@/lib/features/memories";
import { listPurchases } from "@/lib/features/purchases";
import { purchaseFilterSchema, purchaseSchema } from "@/lib/features/purchases/contract";
import { pageOf, pageQuery } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "List purchases, newest first",
    access: "user",
    query: pageQuery.extend(purchaseFilterSchema.shape),
    response: pageOf(purchaseSchema),
  },
  ({ userId, query }) => listPurchases({ ...query, userId, counted: hasMemorySql("purchaseId") }),
);
