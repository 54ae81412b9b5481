import { categorySchema } from "@/lib/catalog/categories";
import { categoryKeySchema } from "@/lib/catalog/user-categories";
import { importedSchema, isValidEdit, partsSchema, standingSchema } from "@/lib/features/memories";
import { choiceSchema } from "@/lib/features/memories/contract";
import type { TableRules } from "./rule";

export const archived = {
  MemoryEdit: { ids: ["sourceId", "heirId"], check: isValidEdit },
  MerchantRule: { checks: { category: categoryKeySchema.nullable() } },
  StandingChoice: {
    ids: ["accountId"],
    checks: { ...choiceSchema.shape.when.shape, ...choiceSchema.shape.set.shape },
  },
  UserCategory: { checks: { key: categoryKeySchema, mergedInto: categoryKeySchema.nullable() } },
  Wording: { checks: { category: categorySchema } },
  PersonChoice: {},
  Debt: { ids: ["sourceId", "paymentIds"] },
  PairChoice: { ids: ["transactionId"] },
  // Derived, but a memory formed anew would ask the model for a wording. With no signature, reconciling checks each.
  Memory: {
    isDerived: true,
    omit: ["signature"],
    ids: ["sourceIds", "refundOfId", "accountId"],
    checks: {
      category: categoryKeySchema,
      builtInCategory: categorySchema,
      parts: partsSchema.nullable(),
      standing: standingSchema.nullable(),
      imported: importedSchema.nullable(),
    },
  },
} satisfies TableRules;

export const leftOut = {
  MemoryState: "Belongs to one install's caches and jobs.",
  MerchantAlias: "Rebuilt by reconciling.",
  DoubtfulPair: "Rebuilt by reconciling.",
  Income: "Rebuilt by reconciling.",
  OwedRefund: "Rebuilt by reconciling.",
};
