import { z } from "zod";
import { brandSchema } from "@/lib/catalog/loyalty/programs";
import { brandHistorySchema, cardKindSchema } from "@/lib/features/loyalty/contract";
import { reportSchema } from "@/lib/readers/loyalty/report";
import type { TableRules } from "./rule";

export const archived = {
  Membership: { mentions: ["sourceEmailId"], checks: { kind: cardKindSchema.nullable() } },
  PointsReport: { mentions: ["sourceEmailId"], checks: { brand: brandSchema, facts: reportSchema } },
  Scan: {
    omit: ["passedOver"],
    mentions: ["brandHistory"],
    checks: { brands: z.array(brandSchema), brandHistory: brandHistorySchema },
    reset: ({ status }) => ({ status: status === "running" ? "stopped" : status }),
    rowsPerRead: 50,
  },
} satisfies TableRules;

export const leftOut = {
  ScanCall: "The live progress of the latest scan. Its searches are in Scan.brandHistory.",
  ScanTurn: "Belongs to a running scan.",
  CachedMail: "A cache of mailboxes.",
};
