import { z } from "zod";
import { countOf } from "@/lib/base/counts";
import type { Day } from "@/lib/base/dates";

export const DELETE_PHRASE = "delete everything";

export const archiveName = (day: Day): string => `keepsake-${day}.jsonl.gz`;

export const restoreReportSchema = z.object({
  exportedAt: z.iso.datetime(),
  restored: z.record(z.string(), z.int()).describe("Rows, by table. Deleted cards are not counted"),
  reconnect: z
    .array(z.object({ text: z.string(), path: z.string().describe("The page on which to do it") }))
    .describe("What an archive cannot bring along"),
});
export type RestoreReport = z.infer<typeof restoreReportSchema>;

export const deletionSchema = z.object({
  notRevoked: z.array(z.string()).describe("Gmail addresses whose access Google could not be told to end"),
  isScrubPending: z.literal(true).optional().describe("The deleted data could not be overwritten yet"),
});
export type Deletion = z.infer<typeof deletionSchema>;

const NOUNS = {
  Document: "mail",
  Transaction: "bank row",
  Note: "note",
  Membership: "card",
  Decision: "checkout decision",
};

/** "Restored 12 mails, 340 bank rows and 4 notes." */
export function describeRestore({ restored }: RestoreReport): string {
  const parts = Object.entries(NOUNS).flatMap(([table, noun]) => {
    const count = restored[table];
    return count ? countOf(count, noun) : [];
  });
  return `Restored ${new Intl.ListFormat("en-GB").format(parts) || "your settings"}.`;
}
