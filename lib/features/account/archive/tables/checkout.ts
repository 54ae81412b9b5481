import { z } from "zod";
import { evidenceSchema } from "@/lib/features/checkout/contract";
import type { TableRules } from "./rule";

export const archived = {
  Decision: {
    ids: ["purchaseId"],
    checks: {
      evidence: z.array(evidenceSchema),
      url: z
        .string()
        .regex(/^https?:\/\//i)
        .nullable(),
    },
  },
} satisfies TableRules;
