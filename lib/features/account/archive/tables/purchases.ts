import { z } from "zod";
import { decimalSchema } from "@/lib/base/money";
import { itemEditsSchema } from "@/lib/features/purchases";
import { shipmentSchema } from "@/lib/readers/receipt/reading";
import type { TableRules } from "./rule";

export const archived = {
  PurchaseContext: {
    ids: ["mergedIntoId"],
    checks: { itemEdits: itemEditsSchema, shipments: z.array(shipmentSchema) },
    rowsPerRead: 200,
  },
  Item: {
    checks: { name: z.string().min(1), price: decimalSchema.nullable(), quantity: z.number().positive() },
  },
} satisfies TableRules;
