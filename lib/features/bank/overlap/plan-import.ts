import { groupBy } from "@/lib/base/collections";
import { addDays, type Day } from "@/lib/base/dates";
import { DAYS_TO_POST } from "@/lib/readers/statement/posting";
import type { BankRow } from "@/lib/readers/statement/statement";
import { findOverlap, type Source } from "./find-overlap";
import type { RowFacts } from "./rules";

/** The account of rows whose file names none. It may hold several banks' files. */
export const DEFAULT_ACCOUNT = "Main account";

export interface IncomingRow extends BankRow {
  account: string;
}

export interface StoredRow extends RowFacts {
  id: string;
  importKey: string;
  account: string;
  layout: string;
}

/** The days that one file covered. */
export interface Coverage {
  account: string;
  from: Day;
  to: Day;
}

interface ImportFacts {
  rows: IncomingRow[];
  layout: string;
  /** The user named the account, so other accounts' rows are beside the point. */
  isAccountChosen: boolean;
  /** A file lists all that happened in its period; a script sends what it likes. */
  isComplete: boolean;
  stored: StoredRow[];
  /** Of earlier files in this layout. */
  earlierCoverage: Coverage[];
}

interface ImportPlan {
  add: IncomingRow[];
  /** Incoming rows that are stored already. */
  known: { row: IncomingRow; stored: StoredRow }[];
  /** Stored pending rows that the bank has since dropped. */
  release: StoredRow[];
  /** Incoming pending rows that a later file, imported earlier, no longer had. */
  outdated: IncomingRow[];
}

export function periodOf(rows: RowFacts[]): { from: Day; to: Day } {
  const days = rows.map(({ date }) => date).sort();
  return { from: days[0] ?? "", to: days.at(-1) ?? "" };
}

function relationOf(
  stored: StoredRow,
  account: string,
  facts: ImportFacts,
): Source<never>["relation"] | null {
  const isSameLayout = stored.layout === facts.layout;
  if (stored.account === account) {
    if (isSameLayout) return "same-export";
    return account === DEFAULT_ACCOUNT ? "unsure" : "same-account";
  }
  if (facts.isAccountChosen) return null;
  // One layout names one account in one way. Another may say "Checking" where this gives a number.
  return !isSameLayout || [account, stored.account].includes(DEFAULT_ACCOUNT) ? "unsure" : null;
}

/** A file that runs well past a hold, and has neither the hold nor its charge, shows that it lapsed. */
const outlasts = (coverage: Coverage, row: IncomingRow | StoredRow) =>
  row.isPending &&
  row.account === coverage.account &&
  coverage.from <= row.date &&
  coverage.to > addDays(row.date, DAYS_TO_POST);

/** Decides what an import changes. Pure, so that it can be tried on any order of any files. */
export function planImport(facts: ImportFacts): ImportPlan {
  const known: ImportPlan["known"] = [];
  const unknown = new Set(facts.rows);
  const free = new Set(facts.stored);
  const storedBySource = [...groupBy(facts.stored, ({ account, layout }) => `${layout} ${account}`).values()];
  const coverage: Coverage[] = [];

  for (const [account, rows] of groupBy(facts.rows, (row) => row.account)) {
    const sources = storedBySource.flatMap((stored) => {
      const relation = stored[0] && relationOf(stored[0], account, facts);
      return relation ? [{ relation, rows: stored.filter((row) => free.has(row)) }] : [];
    });
    for (const [row, stored] of findOverlap(rows, sources)) {
      known.push({ row, stored });
      unknown.delete(row);
      free.delete(stored);
    }
    if (facts.isComplete) coverage.push({ account, ...periodOf(rows) });
  }

  const isOutdated = (row: IncomingRow) =>
    facts.isComplete && facts.earlierCoverage.some((earlier) => outlasts(earlier, row));
  return {
    known,
    add: [...unknown].filter((row) => !isOutdated(row)),
    outdated: [...unknown].filter(isOutdated),
    release: [...free].filter(
      (row) => row.layout === facts.layout && coverage.some((own) => outlasts(own, row)),
    ),
  };
}
