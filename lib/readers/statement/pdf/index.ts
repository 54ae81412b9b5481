import { formatCount } from "@/lib/base/counts";
import { AppError, isAppError } from "@/lib/base/errors";
import { type Fragment, layOutPage, levelText } from "@/lib/readers/document/pdf-layout";
import { readPdfPages } from "@/lib/readers/document/read-pdf";
import { MAX_PDF_LINES, MAX_PDF_PAGES, MAX_PDF_STATEMENTS, tooLarge } from "../limits";
import { statedPeriod } from "../period";
import { contextOf, type ReadOptions, type SkippedRow, type Statement } from "../statement";
import { linesOf, textOf } from "./cells";
import { accountsIn, isStatement, kindOfAccount } from "./facts";
import { leftOut, type Reconciled, reconcile, refusal, statementsIn } from "./reconcile";
import { type Scan, scan } from "./scan";
import { PDF_LAYOUT, toStatement } from "./to-statement";

/** In heights of the type. Columns are set tight, so this is just over a typewriter's space. */
const COLUMN_GAP = 0.65;
const NOT_A_STATEMENT = "This PDF is not a bank or card statement.";

/** Whether `readPdfStatement` failed because the PDF is something else, such as a receipt. */
export const isNotAStatement = (error: unknown): boolean =>
  isAppError(error) && error.message === NOT_A_STATEMENT;

function reconcileAll(scanned: Scan, isCard: boolean): Reconciled[] {
  const statements = statementsIn(scanned);
  if (statements.length > MAX_PDF_STATEMENTS)
    throw tooLarge(`holds more than ${MAX_PDF_STATEMENTS} statements`);
  const parts = statements.map((part) => reconcile(part, isCard));
  const proven = parts.filter((part) => typeof part !== "string");
  if (parts.length > 1 && proven.length === parts.length) return proven;
  const whole = parts.length === 1 && proven[0] ? proven[0] : reconcile(scanned, isCard);
  if (typeof whole === "string") throw refusal(whole);
  return [whole];
}

/** The dated lines with an amount that the statement adds up without. */
function skippedIn(scanned: Scan, parts: Reconciled[]): SkippedRow[] {
  const kept = parts.flatMap(({ rows }) => rows.map(({ row }) => row));
  return leftOut(scanned, kept)
    .filter(({ isDateInherited, amounts }) => !isDateInherited && amounts.some(({ mills }) => mills > 0))
    .map(({ line }) => ({
      line: line.index + 1,
      reason: `The statement adds up without "${textOf(line.cells)}", on page ${line.page + 1}.`,
    }));
}

/** Reads a statement from the text on its pages. */
export function readPrintedStatement(pages: Fragment[][], options: ReadOptions = {}): Statement {
  const laidOut = pages.map((page) => layOutPage(levelText(page), { columnGap: COLUMN_GAP }));
  if (laidOut.flat().length > MAX_PDF_LINES)
    throw tooLarge(`has more than ${formatCount(MAX_PDF_LINES)} lines`);
  const lines = linesOf(laidOut);
  const scanned = scan(lines);
  const inRows = new Set(scanned.rows.flatMap((row) => row.lines.map(({ index }) => index)));
  const around = lines.filter(({ index }) => !inRows.has(index));
  if (!isStatement(scanned, around)) throw new AppError("unreadable", NOT_A_STATEMENT);
  if (scanned.rows.length === 0) throw refusal("No transactions were found in this statement.");

  const kind = kindOfAccount(around);
  let start = 0;
  let account: string | null = null;
  const parts = reconcileAll(scanned, kind === "card");
  const statements = parts.map((part, at, all) => {
    const above = around.filter(({ index }) => index >= start && index < (part.rows[0]?.row.line.index ?? 0));
    start = part.rows.at(-1)?.row.line.index ?? start;
    // A document of several accounts lists them all first, and names each again above its rows.
    account = (all.length > 1 ? accountsIn(above).at(-1) : accountsIn(around)[0]) ?? account;
    return toStatement(
      part,
      { around: at > 0 ? [...above, ...around] : around, account, kind },
      contextOf(options),
    );
  });
  const rows = statements.flatMap((statement) => statement.rows);
  const claims = statements.map((statement) => ({
    account: statement.rows[0]?.account,
    ...statement.period,
  }));
  return {
    ...statements[0],
    layout: PDF_LAYOUT,
    rows,
    skipped: skippedIn(scanned, parts),
    period: statedPeriod(claims, rows),
  };
}

/** Reads a statement with a text layer, but only if its rows add up to its own balances or totals. */
export async function readPdfStatement(bytes: Uint8Array, options: ReadOptions = {}): Promise<Statement> {
  const { pages, isCut } = await readPdfPages(bytes, MAX_PDF_PAGES).catch((cause: unknown) => {
    throw isAppError(cause) ? new AppError(cause.code, `This PDF ${cause.message}.`, { cause }) : cause;
  });
  if (isCut) throw tooLarge(`has more than ${MAX_PDF_PAGES} pages`);
  return readPrintedStatement(pages, options);
}
