import { groupBy } from "@/lib/base/collections";
import { wordsOf } from "@/lib/base/text";
import { hasTrait } from "@/lib/catalog/payment-services";
import { type Row, SCRIPT_LAYOUT, type StoredRow, SYNC_LAYOUT } from "../row";
import { holdRules } from "./holds";
import { pairRows } from "./pair";
import { type Days, replacedBetween, withoutHabits } from "./replaced";
import * as rules from "./rules";
import { type Comparable, comparable, merchantOf, nameOneMerchant, type Rule } from "./rules";
import type { Stretch } from "./stretches";

export interface Incoming<R extends Row = Row> {
  rows: R[];
  layout: string;
  /** The days for which the file lists all that happened. Null unless it is known to be of the account. */
  covers?: Stretch | null;
}

/** The stored rows of one account. */
export interface Source {
  rows: StoredRow[];
  /** Without it, only the rows themselves can show that those of another layout are of the file's account. */
  isSameAccount: boolean;
}

type Pairs<R extends Row> = Map<Comparable<R>, Comparable<StoredRow>>;

/** Two exports of one account agree on the days that both cover. Two cards share a subscription at most. */
const AGREEMENT_OF_ONE_ACCOUNT = 0.6;
/** With this many rows in agreement, the rest may differ in their wording altogether. */
const PAIRS_TO_IGNORE_WORDING = 3;
const SHORTEST_TELLING_WORD = 4;

const UNCHANGED = [rules.SAME_ID, rules.IDENTICAL, rules.AS_BEFORE, rules.ROUNDED];

interface Sides<R extends Row> {
  waiting: Comparable<R>[];
  stored: Comparable<StoredRow>[];
  isShared(day: number): boolean;
}

function agree({ waiting, stored, isShared }: Sides<Row>, pairCount: number): boolean {
  const onSharedDays = (items: Comparable[]) => items.filter(({ day }) => isShared(day)).length;
  return pairCount >= Math.min(onSharedDays(waiting), onSharedDays(stored)) * AGREEMENT_OF_ONE_ACCOUNT;
}

const plainWords = ({ row }: Comparable) => wordsOf(row.description).filter((word) => !/\d/.test(word));

/** The same shop in other words. The same words around another order code are another purchase. */
function isReworded(a: Comparable, b: Comparable): boolean {
  const [ours, theirs] = [plainWords(a), plainWords(b)];
  if (ours.join() === theirs.join()) return false;
  return (
    nameOneMerchant(a, b) ||
    ours.some((word) => word.length >= SHORTEST_TELLING_WORD && theirs.includes(word))
  );
}

function pairInLayout<R extends Row>(sides: Sides<R>, holds: Rule[], layout: string): Pairs<R> {
  const { waiting, stored } = sides;
  const sure = [...UNCHANGED, rules.SAME_DAY_AND_TEXT, rules.TYPED_IN, ...holds];
  const pairs = pairRows(waiting, stored, sure);
  if (layout === SCRIPT_LAYOUT || pairs.size === Math.min(waiting.length, stored.length)) return pairs;

  // Each export lacks a row that the other has, of one day and amount: the bank has reworded it.
  const taken = new Set(pairs.values());
  // A bank that rewords every row may also go from purchase dates to posting dates.
  const isAllReworded =
    pairs.size === 0 && Math.min(waiting.length, stored.length) >= PAIRS_TO_IGNORE_WORDING;
  const rest = pairRows(
    waiting.filter((item) => !pairs.has(item)),
    stored.filter((item) => !taken.has(item)),
    [
      ...[rules.SAME_DAY_AND_MERCHANT, rules.SAME_DAY_AND_AMOUNT].map((rule) => ({
        ...rule,
        accepts: (a: Comparable, b: Comparable) => a.day === b.day && rule.accepts(a, b),
      })),
      ...(isAllReworded
        ? [rules.shiftedWithin(sides.isShared, (a, b) => nameOneMerchant(a, b) && isReworded(a, b))]
        : []),
    ],
  );
  const total = pairs.size + rest.size;
  if (!agree(sides, total)) return pairs;
  const reworded = [...rest].filter(([a, b]) => total >= PAIRS_TO_IGNORE_WORDING || isReworded(a, b));
  return new Map([...pairs, ...reworded]);
}

/** Only where the later export lacks nothing else on the days that they share, since it may be a filtered one. */
function withReplaced<R extends Row>(
  { waiting, stored }: Sides<R>,
  pairs: Pairs<R>,
  isNamed: boolean,
): Pairs<R> {
  if (pairs.size === 0 || pairs.size === Math.min(waiting.length, stored.length)) return pairs;
  const taken = new Set(pairs.values());
  const [unknown, unlisted] = [
    waiting.filter((item) => !pairs.has(item)),
    stored.filter((item) => !taken.has(item)),
  ];
  const firstShared = stored.find((item) => taken.has(item))?.day ?? 0;
  const daysOf = (items: Comparable[]): Days => ({
    first: items[0]?.day ?? 0,
    firstShared,
    last: items.at(-1)?.day ?? 0,
  });
  const [ours, theirs] = [daysOf(waiting), daysOf(stored)];
  const isOneAccount =
    isNamed || new Set([...taken].map(({ letters }) => letters)).size >= PAIRS_TO_IGNORE_WORDING;
  const replaced = pairRows(withoutHabits(unknown, waiting), withoutHabits(unlisted, stored), [
    replacedBetween(ours, theirs, isOneAccount),
  ]);
  const explained = new Set<Comparable>([...replaced].flat());
  const [from, until] = [Math.max(ours.first, theirs.first), Math.min(ours.last, theirs.last)];
  const isMisfit = (item: Comparable) =>
    !explained.has(item) && !item.row.isPending && item.day > from && item.day < until;
  const isWhole = !(ours.last >= theirs.last ? unlisted : unknown).some(isMisfit);
  return isWhole ? new Map([...pairs, ...replaced]) : pairs;
}

const isThroughWallet = (item: Comparable) => hasTrait(merchantOf(item).processor, "account");

/** A wallet's row and the bank's row that paid for it agree in day, shop and sum, and are of two accounts. */
const unlessMirrored = (rule: Rule): Rule => ({
  ...rule,
  accepts: (a, b) => rule.accepts(a, b) && isThroughWallet(a) === isThroughWallet(b),
});

function pairAcrossLayouts<R extends Row>(sides: Sides<R>, holds: Rule[], isSameAccount: boolean): Pairs<R> {
  const { waiting, stored, isShared } = sides;
  const alike = [rules.SAME_DAY_AND_MERCHANT, rules.TYPED_IN, rules.shiftedWithin(isShared), ...holds];
  const all = [...UNCHANGED, ...(isSameAccount ? alike : alike.map(unlessMirrored))];
  // In a budgeting app the user renames payees and moves dates, so only the amounts are sure to agree.
  if ([...waiting, ...stored].some(({ row }) => row.annotations)) {
    const byAmount = [rules.SAME_DAY_AND_AMOUNT, rules.shiftedWithin(isShared, () => true)];
    const loose = pairRows(waiting, stored, [
      ...all,
      ...(isSameAccount ? byAmount : byAmount.map(unlessMirrored)),
    ]);
    if ((isSameAccount || loose.size >= PAIRS_TO_IGNORE_WORDING) && agree(sides, loose.size)) return loose;
  }
  const pairs = pairRows(waiting, stored, all);
  if (!agree(sides, pairs.size)) return isSameAccount ? pairs : pairRows(waiting, stored, [rules.SAME_ID]);
  if (pairs.size < PAIRS_TO_IGNORE_WORDING) return pairs;
  return pairRows(waiting, stored, [...all, rules.SAME_DAY_AND_AMOUNT]);
}

const byDay = <R extends Row>(rows: R[]) => rows.map(comparable).sort((a, b) => a.day - b.day);

/** For each incoming row that is already stored, the stored row that it is. Earlier sources go first. */
export function findOverlap<R extends Row>(file: Incoming<R>, sources: Source[]): Map<R, StoredRow> {
  const overlap = new Map<R, StoredRow>();
  if (sources.every(({ rows }) => rows.length === 0)) return overlap;
  const all = byDay(file.rows);
  const [first = 0, last = 0] = [all[0]?.day, all.at(-1)?.day];

  for (const { rows, isSameAccount } of sources) {
    const layouts = [...groupBy(rows, ({ layout }) => layout)];
    const isOurs = ([layout]: [string, unknown]) => Number(layout === file.layout);
    for (const [layout, own] of layouts.sort((a, b) => isOurs(b) - isOurs(a))) {
      const [waiting, stored] = [all.filter(({ row }) => !overlap.has(row)), byDay(own)];
      const [from, until] = [Math.max(first, stored[0]?.day ?? 0), Math.min(last, stored.at(-1)?.day ?? 0)];
      const sides = { waiting, stored, isShared: (day: number) => day >= from && day <= until };
      const isSameLayout = layout === file.layout;
      const allowsPlaceholders = file.layout !== SCRIPT_LAYOUT && (isSameLayout || isSameAccount);
      const hasHolds = [...waiting, ...stored].some(({ row }) => row.isPending);
      const holds = hasHolds ? holdRules(first, { allowsPlaceholders }) : [];
      const pairs = isSameLayout
        ? pairInLayout(sides, holds, layout)
        : pairAcrossLayouts(sides, holds, isSameAccount);
      const isNextExport = isSameLayout && layout !== SCRIPT_LAYOUT && layout !== SYNC_LAYOUT;
      const isNamed = isSameAccount && Boolean(file.covers);
      for (const [incoming, found] of isNextExport ? withReplaced(sides, pairs, isNamed) : pairs)
        overlap.set(incoming.row, found.row);
    }
  }
  return overlap;
}
