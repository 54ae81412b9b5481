import { z } from "zod";
import { countOf, formatCount } from "@/lib/base/counts";

export const MAX_SKIPPED_LISTED = 100;

export const importOutcomeSchema = z.object({
  accounts: z.array(z.string()),
  added: z.number(),
  alreadyThere: z.number(),
  settled: z.number().describe("Pending rows that this import turned into posted ones"),
  released: z.number().describe("Pending rows that the bank dropped without charging them"),
  skippedCount: z.number(),
  skipped: z
    .array(z.object({ line: z.number(), reason: z.string() }))
    .describe(`The first ${MAX_SKIPPED_LISTED} rows that were left out`),
});

export const importReportSchema = importOutcomeSchema.extend({ id: z.string() });

export type ImportOutcome = z.infer<typeof importOutcomeSchema>;
export type ImportReport = z.infer<typeof importReportSchema>;

/** "12 transactions added, 3 already there, 1 row skipped." */
export function describeReport({
  added,
  alreadyThere,
  settled,
  released,
  skippedCount,
}: ImportOutcome): string {
  const parts = [
    added > 0 ? `${countOf(added, "transaction")} added` : "Nothing new",
    alreadyThere > 0 && `${formatCount(alreadyThere)} already there`,
    settled > 0 && `${countOf(settled, "pending charge")} posted`,
    released > 0 && `${countOf(released, "hold")} released`,
    skippedCount > 0 && `${countOf(skippedCount, "row")} skipped`,
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}

export const undoResultSchema = z.object({
  removed: z.number(),
  kept: z.number().describe("Rows that stay because another import also holds them"),
});

export type UndoResult = z.infer<typeof undoResultSchema>;

export function describeUndo({ removed, kept }: UndoResult): string {
  const stayed = kept > 0 ? ` Kept ${formatCount(kept)} that another import also holds.` : "";
  return `Removed ${countOf(removed, "transaction")}.${stayed}`;
}
