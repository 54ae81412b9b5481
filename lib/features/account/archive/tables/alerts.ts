import { decimalSchema } from "@/lib/base/money";
import { cadenceSchema } from "@/lib/catalog/terms";
import { findingSchema, returnDaysSchema } from "@/lib/features/alerts";
import type { TableRules } from "./rule";

export const archived = {
  // Derived, but for the day on which each was raised, which "Got back" counts from.
  Alert: { mentions: ["key", "finding"], checks: { finding: findingSchema } },
  AlertAnswer: { mentions: ["key"] },
  AlertSettings: {
    omit: ["checkedOn"],
    checks: { returnThreshold: decimalSchema.nullable(), returnDays: returnDaysSchema },
  },
  ItemDates: {},
  SubscriptionChoice: { checks: { cadence: cadenceSchema } },
} satisfies TableRules;
