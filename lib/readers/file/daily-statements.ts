import { MEGABYTE } from "@/lib/base/bytes";
import { groupBy, sumOf } from "@/lib/base/collections";
import { type Day, daysBetween } from "@/lib/base/dates";
import { decodeStatement } from "@/lib/readers/statement/decode";
import { readStatement } from "@/lib/readers/statement/read-statement";
import type { Statement } from "@/lib/readers/statement/statement";

/** Formats in which one statement can simply follow another. */
const JOINABLE_LAYOUTS = ["camt", "mt940"];
/** A bank writes no file for a day without bookings, but a gap of a month may be a missing statement. */
const MAX_GAP_DAYS = 27;
export const MAX_JOINED_BYTES = 16 * MEGABYTE;

export interface DailyStatement {
  path: string;
  bytes: Uint8Array;
  source: string;
  from: Day;
  until: Day;
  rowCount: number;
}

/** Null for a file that is imported alone. A hold is settled by a later import, not by a later row of its own. */
export function asDailyStatement(
  path: string,
  bytes: Uint8Array,
  statement: Statement,
): DailyStatement | null {
  const { layout, rows, skipped, voided = [] } = statement;
  const days = rows.map(({ date }) => date).sort();
  const [from, until] = [days[0], days.at(-1)];
  const accounts = new Set(rows.map(({ account }) => account));
  const isPlain = skipped.length + voided.length === 0 && !rows.some(({ isPending }) => isPending);
  if (!JOINABLE_LAYOUTS.includes(layout) || !from || !until || !isPlain || accounts.has(null)) return null;
  return {
    path,
    bytes,
    source: [layout, ...[...accounts].sort()].join("\n"),
    from,
    until,
    rowCount: rows.length,
  };
}

/** Files that share a day may share rows, which only separate imports count once. */
function runsOf(files: DailyStatement[]): DailyStatement[][] {
  const runs: DailyStatement[][] = [];
  for (const file of files.toSorted((a, b) => a.from.localeCompare(b.from))) {
    const run = runs.find((each) => {
      const gap = daysBetween(each.at(-1)?.until ?? file.from, file.from);
      return gap > 0 && gap <= MAX_GAP_DAYS;
    });
    if (run) run.push(file);
    else runs.push([file]);
  }
  return runs;
}

function join(run: DailyStatement[]): Uint8Array | null {
  const bytes = Buffer.from(run.map((file) => decodeStatement(file.bytes)).join("\n"));
  try {
    return readStatement(bytes).rows.length === sumOf(run.map(({ rowCount }) => rowCount)) ? bytes : null;
  } catch {
    return null;
  }
}

/** Joins each account's consecutive files into one, so that a year of them is one import to look at or undo. */
export function joinDailyStatements(files: DailyStatement[]): { paths: string[]; bytes: Uint8Array }[] {
  return [...groupBy(files, ({ source }) => source).values()].flatMap(runsOf).flatMap((run) => {
    const bytes = run.length > 1 && join(run);
    if (bytes) return { paths: run.map(({ path }) => path), bytes };
    return run.map((file) => ({ paths: [file.path], bytes: file.bytes }));
  });
}
