import { z } from "zod";
import { brandSchema } from "@/lib/catalog/loyalty/programs";
import { brandHistorySchema } from "@/lib/features/loyalty/contract";
import type { TableRules } from "./rule";

export const archived = {
  Membership: { mentions: ["sourceEmailId"], checks: { hotelBrand: brandSchema } },
  Scan: {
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
