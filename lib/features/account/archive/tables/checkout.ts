import { z } from "zod";
import { evidenceSchema } from "@/lib/features/checkout/contract";
import type { TableRules } from "./rule";

const url = z
  .string()
  .regex(/^https?:\/\//i)
  .nullable();

export const archived = {
  Decision: { mentions: ["evidence"], checks: { evidence: z.array(evidenceSchema), url } },
  DecisionLine: {
    omit: ["before"],
    ids: ["thingKey", "purchaseId", "chargeId", "dismissedIds"],
    checks: { url, quantity: z.number().positive(), dismissedIds: z.array(z.string()) },
  },
} satisfies TableRules;
