import { categorySchema } from "@/lib/catalog/categories";
import { isValidEdit } from "@/lib/features/memories";
import type { TableRules } from "./rule";

export const archived = {
  MemoryEdit: { ids: ["sourceId", "heirId"], check: isValidEdit },
  MerchantRule: { checks: { category: categorySchema.nullable() } },
  Wording: { checks: { category: categorySchema } },
  PersonChoice: {},
  PairChoice: { ids: ["transactionId"] },
  // Derived, but a memory formed anew would ask the model for a wording. With no signature, reconciling checks each.
  Memory: {
    isDerived: true,
    omit: ["signature"],
    ids: ["sourceIds", "refundOfId", "accountId"],
    checks: { category: categorySchema, builtInCategory: categorySchema },
  },
} satisfies TableRules;

export const leftOut = {
  MemoryState: "Belongs to one install's caches and jobs.",
  MerchantAlias: "Rebuilt by reconciling.",
  DoubtfulPair: "Rebuilt by reconciling.",
};
