import { z } from "zod";
import { countOf, formatCount } from "@/lib/base/counts";
import { type StatementAnswers, statementAnswersSchema } from "@/lib/readers/statement/answers";

export const MAX_SKIPPED_LISTED = 100;

export const importOutcomeSchema = z.object({
  accounts: z.array(z.string()),
  added: z.number(),
  alreadyThere: z.number(),
  settled: z.number().describe("Pending rows that this import turned into posted ones"),
  updated: z.number().optional().describe("Rows that it corrected, such as one sent again under its id"),
  released: z.number().describe("Rows that the bank dropped or reverted without charging them"),
  skippedCount: z.number(),
  skipped: z
    .array(z.object({ line: z.number(), reason: z.string() }))
    .describe(`The first ${MAX_SKIPPED_LISTED} rows that were left out`),
  recalled: statementAnswersSchema.optional().describe("The account's earlier answers that it was read with"),
});

export const importReportSchema = importOutcomeSchema.extend({
  id: z.string(),
  assumedCurrency: z.string().optional().describe("What its rows were taken for, as it names no currency"),
  questions: z.number().optional().describe("How many questions it left in Needs you"),
});

export type ImportOutcome = z.infer<typeof importOutcomeSchema>;
export type ImportReport = z.infer<typeof importReportSchema>;

/** The report of two parts of one upload. */
export function addUp<Report extends Omit<ImportReport, "id">>(a: Report, b: Report): Report {
  return {
    ...b,
    ...a,
    accounts: [...new Set([...a.accounts, ...b.accounts])],
    added: a.added + b.added,
    alreadyThere: a.alreadyThere + b.alreadyThere,
    settled: a.settled + b.settled,
    updated: (a.updated ?? 0) + (b.updated ?? 0),
    released: a.released + b.released,
    skippedCount: a.skippedCount + b.skippedCount,
    skipped: [...a.skipped, ...b.skipped].slice(0, MAX_SKIPPED_LISTED),
    assumedCurrency: a.assumedCurrency ?? b.assumedCurrency,
    questions: (a.questions ?? 0) + (b.questions ?? 0),
  };
}

function describeRecalled({ dateOrder, spending, decimalMark }: StatementAnswers = {}): string {
  const ways = [
    dateOrder && `dates ${dateOrder.replace("-", " ")}`,
    spending && `spending ${spending}`,
    decimalMark && `a decimal ${decimalMark}`,
  ].filter(Boolean);
  return ways.length > 0 ? ` Read like this account's earlier files: ${ways.join(", ")}.` : "";
}

/** "12 transactions added, 3 already there, 1 row skipped." */
export function describeReport(report: Omit<ImportReport, "id">): string {
  const { added, alreadyThere, settled, updated = 0, released, skippedCount, questions = 0 } = report;
  const parts = [
    added > 0 ? `${countOf(added, "transaction")} added` : "Nothing new",
    alreadyThere > 0 && `${formatCount(alreadyThere)} already there`,
    settled > 0 && `${countOf(settled, "pending charge")} posted`,
    updated > 0 && `${formatCount(updated)} updated`,
    released > 0 && `${countOf(released, "hold")} released`,
    skippedCount > 0 && `${countOf(skippedCount, "row")} skipped`,
  ];
  const asked =
    questions > 0 ? ` ${countOf(questions, "question waits", "questions wait")} in Needs you.` : "";
  return `${parts.filter(Boolean).join(", ")}.${describeRecalled(report.recalled)}${asked}`;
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

export const moveResultSchema = z.object({
  account: z.string().describe("Where the rows are now"),
  moved: z.number(),
  alreadyThere: z.number().describe("Rows that the account had too, and that now count once"),
  inBoth: z
    .number()
    .describe("Rows that also stay in the old account, because another import there holds them"),
});

export type MoveResult = z.infer<typeof moveResultSchema>;

export function describeMove({ account, moved, alreadyThere, inBoth }: MoveResult): string {
  const sentences = [
    `Moved ${countOf(moved + alreadyThere, "transaction")} to ${account}.`,
    alreadyThere > 0 && `It had ${formatCount(alreadyThere)} of them already, and they count once.`,
    inBoth > 0 && `Another import keeps ${formatCount(inBoth)} in the old account too.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
