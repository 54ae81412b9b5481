import { dayNumber } from "@/lib/base/dates";
import { decimalsOf } from "@/lib/base/money";
import { squash } from "@/lib/base/text";
import { compareMerchants, type Merchant, merchantFromDescriptor } from "@/lib/catalog/merchants";
import { asRead, minorIn, type Row, type StoredRow, TYPED_LABEL } from "../row";

/** A row made ready for many comparisons. */
export interface Comparable<R extends Row = Row> {
  row: R & Pick<StoredRow, "versions">;
  day: number;
  /** Both of its dates. */
  days: number[];
  /** The amount as written, whatever currency it was taken for. */
  mills: number;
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
const DATE_SHIFTS = shiftsUpTo(4);
const SHORTEST_TELLING_TEXT = 4;

export function comparable<R extends Row>(row: R): Comparable<R> {
  const day = dayNumber(row.date);
  const days = row.otherDate && row.otherDate !== row.date ? [day, dayNumber(row.otherDate)] : [day];
  const { minor, currency } = asRead(row);
  return {
    row,
    day,
    days,
    mills: minor * 10 ** (3 - decimalsOf(currency)),
    letters: squash(row.description),
  };
}

function oneHoldsTheOther({ letters: a }: Comparable, { letters: b }: Comparable): boolean {
  return Math.min(a.length, b.length) >= SHORTEST_TELLING_TEXT ? a.includes(b) || b.includes(a) : a === b;
}

export function merchantOf(item: Comparable): Merchant {
  item.merchant ??= merchantFromDescriptor(item.row.description);
  return item.merchant;
}

export function nameOneMerchant(a: Comparable, b: Comparable): boolean {
  if (oneHoldsTheOther(a, b)) return true;
  return compareMerchants(merchantOf(a), merchantOf(b)) === "same";
}

const moneyOn = ({ mills }: Comparable, day: number) => `${day} ${mills}`;
const wholeRow = (item: Comparable) => `${moneyOn(item, item.day)} ${item.letters}`;
const onEitherDate = (item: Comparable) => item.days.map((day) => moneyOn(item, day));

export function symmetric(keys: Rule["storedKeys"], accepts: Rule["accepts"] = () => true): Rule {
  return { storedKeys: keys, incomingKeys: keys, accepts };
}

export const SAME_ID = symmetric(({ row }) => (row.externalId ? [row.externalId] : []));
export const IDENTICAL = symmetric((item) => [wholeRow(item)]);
/** As an earlier import had the row, before it was posted, corrected or reworded. */
export const AS_BEFORE: Rule = {
  storedKeys: ({ row }) => (row.versions ?? []).map((was) => `${was.isPending} ${wholeRow(comparable(was))}`),
  incomingKeys: (item) => [`${item.row.isPending} ${wholeRow(item)}`],
  accepts: () => true,
};
/** One of the two was read in a currency with fewer decimals, and so rounded. */
export const ROUNDED = symmetric(
  (item) => [
    `${item.day} ${item.letters} ${Math.sign(item.mills) * Math.round(Math.abs(item.mills) / 1000)}`,
  ],
  (a, b) => {
    const [first, second] = [asRead(a.row), asRead(b.row)];
    const finer = decimalsOf(first.currency) - decimalsOf(second.currency);
    const [fine, coarse] = finer > 0 ? [first, second] : [second, first];
    return finer !== 0 && minorIn(coarse.currency, fine) === coarse.minor;
  },
);
/** Within one layout only a cut or lengthened text is the same row: order codes tell two charges apart. */
export const SAME_DAY_AND_TEXT = symmetric((item) => [moneyOn(item, item.day)], oneHoldsTheOther);
export const SAME_DAY_AND_MERCHANT = symmetric(onEitherDate, nameOneMerchant);
export const SAME_DAY_AND_AMOUNT = symmetric(onEitherDate);
/** Nobody types the bank's own words. */
export const TYPED_IN = symmetric(onEitherDate, (a, b) =>
  [a, b].some(({ row }) => row.bankLabel === TYPED_LABEL),
);

/** One export gives purchase dates and the other posting dates. Outside the shared days, it is another coffee. */
export function shiftedWithin(isShared: (day: number) => boolean, areAlike = nameOneMerchant): Rule {
  return {
    storedKeys: (stored) => [moneyOn(stored, stored.day)],
    incomingKeys: (incoming) => DATE_SHIFTS.map((shift) => moneyOn(incoming, incoming.day + shift)),
    accepts: (a, b) => (isShared(a.day) || isShared(b.day)) && areAlike(a, b),
  };
}

/** Days to either side, nearest first. */
export function shiftsUpTo(most: number): number[] {
  return Array.from({ length: most }, (_, days) => [days + 1, -days - 1]).flat();
}
