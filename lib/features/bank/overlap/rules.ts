import { dayNumber } from "@/lib/base/dates";
import { simplify } from "@/lib/base/text";
import { compareMerchants, type Merchant, merchantFromDescriptor } from "@/lib/catalog/merchants";
import { DAYS_TO_POST, POSTING_TESTS, type PostingTest } from "@/lib/readers/statement/posting";
import type { BankRow } from "@/lib/readers/statement/statement";

/** What is compared of a row, whether incoming or stored. */
export type RowFacts = Pick<
  BankRow,
  "date" | "otherDate" | "amountMinor" | "currency" | "description" | "isPending" | "externalId"
>;

/** A row made ready for many comparisons. */
export interface Comparable<Row extends RowFacts = RowFacts> {
  row: Row;
  day: number;
  /** Both of its dates. */
  days: number[];
  letters: string;
  merchant?: Merchant;
}

/** One way to recognise a stored row: look it up by these keys, then check the pair. */
export interface Rule {
  storedKeys(stored: Comparable): string[];
  incomingKeys(incoming: Comparable): string[];
  accepts(incoming: Comparable, stored: Comparable): boolean;
}

/** Nearest first: how far apart two exports may date one row. */
const DATE_SHIFTS = [1, -1, 2, -2, 3, -3, 4, -4];
const SHORTEST_TELLING_TEXT = 4;

export function comparable<Row extends RowFacts>(row: Row): Comparable<Row> {
  const day = dayNumber(row.date);
  const days = row.otherDate && row.otherDate !== row.date ? [day, dayNumber(row.otherDate)] : [day];
  return { row, day, days, letters: simplify(row.description).replaceAll(" ", "") };
}

function oneHoldsTheOther({ letters: a }: Comparable, { letters: b }: Comparable): boolean {
  return Math.min(a.length, b.length) >= SHORTEST_TELLING_TEXT ? a.includes(b) || b.includes(a) : a === b;
}

function merchantOf(item: Comparable): Merchant {
  item.merchant ??= merchantFromDescriptor(item.row.description);
  return item.merchant;
}

function nameOneMerchant(a: Comparable, b: Comparable): boolean {
  if (oneHoldsTheOther(a, b)) return true;
  return compareMerchants(merchantOf(a), merchantOf(b)) === "same";
}

const moneyOn = ({ row }: Comparable, day: number) => `${day} ${row.amountMinor} ${row.currency}`;
const onEitherDate = (item: Comparable) => item.days.map((day) => moneyOn(item, day));

function symmetric(keys: Rule["storedKeys"], accepts: Rule["accepts"] = () => true): Rule {
  return { storedKeys: keys, incomingKeys: keys, accepts };
}

export const SAME_ID = symmetric(({ row }) => (row.externalId ? [row.externalId] : []));
export const IDENTICAL = symmetric((item) => [`${moneyOn(item, item.day)} ${item.letters}`]);
/** Within one layout only a cut or lengthened text is the same row: order codes tell two charges apart. */
export const SAME_DAY_AND_TEXT = symmetric((item) => [moneyOn(item, item.day)], oneHoldsTheOther);
export const SAME_DAY_AND_MERCHANT = symmetric(onEitherDate, nameOneMerchant);
export const SAME_DAY_AND_AMOUNT = symmetric(onEitherDate);

/** One export gives purchase dates and the other posting dates. Outside the shared days, it is another coffee. */
export function shiftedWithin(isShared: (day: number) => boolean): Rule {
  return {
    storedKeys: (stored) => [moneyOn(stored, stored.day)],
    incomingKeys: (incoming) => DATE_SHIFTS.map((shift) => moneyOn(incoming, incoming.day + shift)),
    accepts: (a, b) => (isShared(a.day) || isShared(b.day)) && nameOneMerchant(a, b),
  };
}

function pendingAndPosted(mayBecome: PostingTest): Rule {
  const key = (day: number, isPending: boolean, { row }: Comparable) => `${day} ${isPending} ${row.currency}`;
  const waits = Array.from({ length: DAYS_TO_POST + 1 }, (_, days) => days);
  return {
    storedKeys: (stored) => [key(stored.day, stored.row.isPending, stored)],
    incomingKeys(incoming) {
      const { isPending } = incoming.row;
      return waits.map((days) => key(incoming.day + (isPending ? days : -days), !isPending, incoming));
    },
    accepts(a, b) {
      const [pending, posted] = a.row.isPending ? [a, b] : [b, a];
      return (
        mayBecome(-pending.row.amountMinor, -posted.row.amountMinor, merchantOf(pending)) &&
        nameOneMerchant(a, b)
      );
    },
  };
}

export const PENDING_AND_POSTED = POSTING_TESTS.map(pendingAndPosted);
