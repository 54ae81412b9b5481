import { groupBy, sumOf } from "@/lib/base/collections";
import { addDays, daysBetween } from "@/lib/base/dates";
import { findOverlap } from "../overlap/find-overlap";
import { comparable, nameOneMerchant } from "../overlap/rules";
import { joinStretches, lengthOf, type Stretch, sharedDays } from "../overlap/stretches";
import { type Row, SCRIPT_LAYOUT } from "../row";
import { alignSplits } from "../splits";
import type { Candidate, FilePart } from "./types";

/** What the days that a file shares with an account say. "silent": nothing, as between two months' exports. */
export interface Agreement {
  verdict: "same" | "different" | "unsure" | "silent";
  pairs: number;
  /** Too many rows agree for chance, at least on the days of one earlier file. */
  isStrong: boolean;
  /** Rows of either that the other should have, and lacks. */
  misfits: number;
  /** Those of them that are the account's. */
  lacking: number;
}

const ENOUGH_ROWS = 3;
/** A purchase may be booked, and so exported, this many days after its date. */
const LATE_DAYS = 3;
/** Statements are cut by booking date, so the purchase dates of two in a row interleave for a few days. */
const SEAM_DAYS = 6;
const DAYS_BETWEEN_LEGS = 4;

/** An export may begin and end in the middle of a day, and lack its last days' purchases. */
function countMissing(rows: Row[], own: Stretch, other: Stretch, allowsLate: boolean): number {
  const until = allowsLate && own.until > other.until ? addDays(other.until, -LATE_DAYS) : other.until;
  const isInside = (day: string | null) => day === null || (day > other.from && day < until);
  return rows.filter((row) => !row.isPending && isInside(row.date) && isInside(row.otherDate)).length;
}

function isSeam(a: Stretch, b: Stretch, shared: Stretch): boolean {
  return lengthOf(shared) <= Math.min(SEAM_DAYS, lengthOf(a) / 3, lengthOf(b) / 3);
}

/** Money that leaves one file and reaches the other under another name has moved between two accounts. */
function showsTransfer(rows: Row[], stored: Row[]): boolean {
  const byAmount = groupBy(stored, ({ amountMinor }) => -amountMinor);
  return rows.some((row) =>
    byAmount
      .get(row.amountMinor)
      ?.some(
        (other) =>
          row.amountMinor !== 0 &&
          Math.abs(daysBetween(row.date, other.date)) <= DAYS_BETWEEN_LEGS &&
          !nameOneMerchant(comparable(row), comparable(other)),
      ),
  );
}

export function agreementOf(file: FilePart, account: Candidate): Agreement {
  const rows = [
    ...alignSplits(file.rows, account.rows),
    ...file.voided.map((row) => ({ ...row, isPending: true })),
  ];
  const overlap = findOverlap({ rows, layout: file.layout }, [{ rows: account.rows, isSameAccount: false }]);
  const claimed = new Set(overlap.values());
  const unknown = rows.filter((row) => !overlap.has(row));
  const unlisted = account.rows.filter((row) => !claimed.has(row) && row.layout !== SCRIPT_LAYOUT);
  const pairs = overlap.size;

  const tallyOn = (stretch: Stretch) => {
    const shared = sharedDays(file.period, stretch);
    if (!shared) return [];
    const isShared = ({ date }: Row) => date >= shared.from && date <= shared.until;
    return {
      isSeam: isSeam(file.period, stretch, shared),
      pairs: [...overlap.keys()].filter(isShared).length,
      extra: countMissing(unknown, file.period, stretch, pairs > 0),
      lacking: file.isComplete ? countMissing(unlisted.filter(isShared), stretch, file.period, pairs > 0) : 0,
    };
  };
  const tallies = joinStretches(account.imports).flatMap(tallyOn);
  // One of the account's files may be another card's, taken for its own by its name alone.
  const byFile = pairs > 0 && account.imports.length > 1 ? account.imports.flatMap(tallyOn) : [];
  const counted = tallies.filter((tally) => pairs > 0 || !tally.isSeam);
  const [extra, lacking] = [sumOf(counted.map((t) => t.extra)), sumOf(counted.map((t) => t.lacking))];
  const misfits = extra + lacking;
  // One side may hold more: a filtered export, or an account into which several cards' files went.
  const holdsTheOther = (tally: { pairs: number; extra: number; lacking: number }) =>
    tally.pairs >= ENOUGH_ROWS && Math.min(tally.extra, tally.lacking) * 5 <= tally.pairs;
  const total = { pairs, extra, lacking };

  function judge(): Agreement["verdict"] {
    if (pairs === 0 && misfits === 0) return showsTransfer(file.rows, account.rows) ? "unsure" : "silent";
    const isChance = [...overlap].every(
      ([row, stored]) => stored.layout !== file.layout && row.isPending !== stored.isPending,
    );
    if (!isChance && (pairs * 2 >= misfits * 3 || holdsTheOther(total))) return "same";
    // Two cards may share a fare or a subscription, but one does not post the other's hold.
    const postsHold = [...overlap].some(
      ([row, stored]) =>
        stored.layout === file.layout &&
        row.isPending !== stored.isPending &&
        nameOneMerchant(comparable(row), comparable(stored)),
    );
    if (postsHold && misfits < ENOUGH_ROWS && Math.min(extra, lacking) === 0) return "same";
    // Of two exports of one account in one layout, one may lack rows, but hardly each.
    const eachLacks =
      pairs === 1 &&
      Math.min(extra, lacking) > 0 &&
      account.rows.every(({ layout }) => layout === file.layout);
    const isClear =
      (eachLacks || misfits >= ENOUGH_ROWS * Math.max(1, pairs)) && !counted.every((tally) => tally.isSeam);
    const fitsOneFile = byFile.some((tally) => tally.pairs > 0 && Math.min(tally.extra, tally.lacking) === 0);
    return isClear && !fitsOneFile ? "different" : "unsure";
  }
  return {
    verdict: judge(),
    pairs,
    misfits,
    lacking,
    isStrong: [total, ...tallies, ...byFile].some(holdsTheOther),
  };
}
