import { pairRows } from "./pair";
import * as rules from "./rules";
import { type Comparable, comparable, type RowFacts } from "./rules";

/** Stored rows that came into one account in one kind of file. */
export interface Source<Stored> {
  /**
   * "same-export": this account and this layout. "same-account": this account in another layout.
   * "unsure": a file did not name its account, so only the rows themselves can show that it is this one.
   */
  relation: "same-export" | "same-account" | "unsure";
  rows: Stored[];
}

const KINSHIPS = ["same-export", "same-account", "unsure"];
/** Two exports of one account agree on the days that both cover. Two cards share a subscription at most. */
const AGREEMENT_OF_ONE_ACCOUNT = 0.6;
/** With this many rows in agreement, the rest may differ in their wording altogether. */
const PAIRS_TO_IGNORE_WORDING = 3;

const WITHIN_LAYOUT = [rules.SAME_ID, rules.IDENTICAL, rules.SAME_DAY_AND_TEXT];

function daysCovered(sorted: Comparable[]): { from: number; to: number } {
  return { from: sorted[0]?.day ?? 0, to: sorted.at(-1)?.day ?? 0 };
}

function pairWithSource<Incoming extends Comparable, Stored extends Comparable>(
  file: { all: Incoming[]; waiting: Incoming[] },
  { relation, rows: stored }: Source<Stored>,
): Map<Incoming, Stored> {
  const posting = [...file.waiting, ...stored].some(({ row }) => row.isPending)
    ? rules.PENDING_AND_POSTED
    : [];
  if (relation === "same-export") return pairRows(file.waiting, stored, [...WITHIN_LAYOUT, ...posting]);

  const [ours, theirs] = [daysCovered(file.all), daysCovered(stored)];
  const isShared = (day: number) =>
    day >= Math.max(ours.from, theirs.from) && day <= Math.min(ours.to, theirs.to);
  const acrossLayouts = [
    rules.IDENTICAL,
    rules.SAME_DAY_AND_MERCHANT,
    rules.shiftedWithin(isShared),
    ...posting,
  ];
  const pairs = pairRows(file.waiting, stored, acrossLayouts);

  const onSharedDays = (items: Comparable[]) => items.filter(({ day }) => isShared(day)).length;
  const agrees =
    pairs.size >= Math.min(onSharedDays(file.waiting), onSharedDays(stored)) * AGREEMENT_OF_ONE_ACCOUNT;
  if (!agrees) return relation === "same-account" ? pairs : new Map();
  if (pairs.size < PAIRS_TO_IGNORE_WORDING) return pairs;
  return pairRows(file.waiting, stored, [...acrossLayouts, rules.SAME_DAY_AND_AMOUNT]);
}

/** For each incoming row that is already stored, the stored row that it is. */
export function findOverlap<Incoming extends RowFacts, Stored extends RowFacts>(
  rows: Incoming[],
  sources: Source<Stored>[],
): Map<Incoming, Stored> {
  const overlap = new Map<Incoming, Stored>();
  if (sources.length === 0) return overlap;
  const all = rows.map(comparable).sort((a, b) => a.day - b.day);
  const closestFirst = sources.toSorted(
    (a, b) => KINSHIPS.indexOf(a.relation) - KINSHIPS.indexOf(b.relation),
  );
  for (const source of closestFirst) {
    const waiting = all.filter(({ row }) => !overlap.has(row));
    const stored = source.rows.map(comparable).sort((a, b) => a.day - b.day);
    for (const [incoming, found] of pairWithSource({ all, waiting }, { ...source, rows: stored })) {
      overlap.set(incoming.row, found.row);
    }
  }
  return overlap;
}
