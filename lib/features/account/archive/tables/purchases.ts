import { z } from "zod";
import { decimalSchema } from "@/lib/base/money";
import { itemEditsSchema } from "@/lib/features/purchases";
import type { TableRules } from "./rule";

export const archived = {
  PurchaseContext: {
    ids: ["mergedIntoId"],
    checks: { itemEdits: itemEditsSchema },
    rowsPerRead: 200,
  },
  Item: {
    checks: { name: z.string().min(1), price: decimalSchema.nullable(), quantity: z.number().positive() },
  },
} satisfies TableRules;
