import { addDays } from "@/lib/base/dates";
import { DAYS_TO_POST } from "@/lib/readers/statement/posting";
import type { Row, StoredRow } from "../row";
import { findOverlap, type Incoming, type Source } from "./find-overlap";
import { holdRules } from "./holds";
import { pairRows } from "./pair";
import { comparable, IDENTICAL, SAME_DAY_AND_MERCHANT, SAME_ID } from "./rules";
import type { Stretch } from "./stretches";

export interface ImportFacts extends Incoming {
  /** Rows that the file marks as reverted. */
  voided: Row[];
  covers: Stretch | null;
  /** The account's own rows. */
  own: Source;
  /** Other accounts that are shown to hold some of the file's rows. */
  elsewhere: Source[];
  /** What the account's earlier files in this layout covered, and what they reverted. */
  earlier: { coverage: Stretch[]; voided: Row[] };
}

export interface ImportPlan {
  add: Row[];
  /** Incoming rows that are stored already. */
  known: { row: Row; stored: StoredRow }[];
  /** Stored rows that the bank has since dropped or reverted. */
  release: StoredRow[];
  /** Incoming rows that a later file, imported earlier, had dropped or reverted. */
  outdated: Row[];
}

/** A file that runs well past a hold, and has neither the hold nor its charge, shows that it lapsed. */
const outlasts = ({ from, until }: Stretch, row: Row) =>
  row.isPending && from <= row.date && until > addDays(row.date, DAYS_TO_POST);

/** The rows that the voided ones take back. A hold may be voided under a later date. */
function takenBack<R extends Row>(voided: Row[], rows: R[]): R[] {
  if (voided.length === 0) return [];
  const rules = [SAME_ID, IDENTICAL, SAME_DAY_AND_MERCHANT, ...holdRules(0, { allowsPlaceholders: false })];
  const marks = voided.map((row) => comparable({ ...row, isPending: false }));
  const exact = rules.map((rule): typeof rule => ({
    ...rule,
    accepts: (a, b) => a.mills === b.mills && rule.accepts(a, b),
  }));
  return [...pairRows(marks, rows.map(comparable), exact).values()].map(({ row }) => row);
}

/** Decides what an import changes. Pure, so that it can be tried on any order of any files. */
export function planImport(facts: ImportFacts): ImportPlan {
  const { own, covers, earlier } = facts;
  const overlap = findOverlap(facts, [own, ...facts.elsewhere]);
  const claimed = new Set(overlap.values());
  const unknown = facts.rows.filter((row) => !overlap.has(row));
  const free = own.rows.filter((row) => !claimed.has(row));

  // A file that lists a failed attempt as voided, and a row just like it, means that the second try worked.
  const repeated = new Set(takenBack(facts.voided, earlier.voided));
  const outdated = new Set([
    ...takenBack(
      earlier.voided.filter((row) => !repeated.has(row)),
      unknown,
    ),
    ...unknown.filter((row) => earlier.coverage.some((stretch) => outlasts(stretch, row))),
  ]);
  const lapsed = free.filter((row) => covers && row.layout === facts.layout && outlasts(covers, row));
  return {
    known: [...overlap].map(([row, stored]) => ({ row, stored })),
    add: unknown.filter((row) => !outdated.has(row)),
    outdated: [...outdated],
    release: [...new Set([...takenBack(facts.voided, free), ...lapsed])],
  };
}
