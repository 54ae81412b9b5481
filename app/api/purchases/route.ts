import { z } from "zod";
import { hasMemorySql } from "@/lib/features/memories";
import { addByHand, getPurchase, listPurchases, updatePurchases } from "@/lib/features/purchases";
import {
  newPurchaseSchema,
  purchaseDetailSchema,
  purchaseFilterSchema,
  purchaseSchema,
} from "@/lib/features/purchases/contract";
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

export const POST = route(
  {
    summary: "Add a purchase by hand",
    access: "user",
    body: newPurchaseSchema,
    response: purchaseDetailSchema,
    status: 201,
  },
  async ({ userId, body }) =>
    getPurchase({ userId, purchaseId: await addByHand(userId, body) }, hasMemorySql("purchaseId")),
);

export const PATCH = route(
  {
    summary: "Confirm, delete or restore several purchases",
    access: "user",
    body: z.object({
      ids: z.array(z.uuid()).min(1).max(100),
      changes: z.union([
        z.strictObject({ confirmed: z.boolean() }),
        z.strictObject({ deleted: z.boolean() }),
      ]),
    }),
  },
  ({ userId, body }) => updatePurchases(userId, body.ids, body.changes),
);
