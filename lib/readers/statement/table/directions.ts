import { AppError } from "@/lib/base/errors";
import { type Direction, isZero, opposite } from "../amounts";
import type { Entry } from "./entries";
import type { Layout } from "./layout";

export const isNegative = ({ amount }: Entry): boolean => amount.sign === "-";
export const movesMoney = ({ amount }: Entry): boolean => !isZero(amount);

export const pointing = (entry: Entry, direction: Direction): Entry => ({
  ...entry,
  amount: { ...entry.amount, sign: direction === "out" ? "-" : "+" },
});

/** Where nothing is negative, a plus on some rows marks them as money in. */
function withPlusMarks(entries: Entry[]): Entry[] {
  const signs = new Set(entries.filter(movesMoney).map(({ amount }) => amount.sign));
  if (signs.has("-") || signs.size < 2) return entries;
  return entries.map((entry) =>
    entry.amount.sign && !entry.direction ? { ...entry, direction: "in" } : entry,
  );
}

/** One column all negative and the other all positive: their signs say more than their order. */
function sidesDifferInSign(entries: Entry[]): boolean {
  const moving = entries.filter(movesMoney);
  return new Set(moving.map((entry) => isNegative(entry) === (entry.direction === "out"))).size === 1;
}

/**
 * Signs each amount by the direction that the table states for its row, money out negative.
 * Null when it states none, and the amounts' own signs are all there is to go by.
 */
export function signedByDirection(written: Entry[], layout: Layout): Entry[] | null {
  if (layout.isUnheadedPair && sidesDifferInSign(written)) return null;
  const entries = withPlusMarks(written);
  const moving = entries.filter(movesMoney);
  const [first, second] = new Set(moving.flatMap(({ direction }) => direction ?? []));
  const hasBothSigns = new Set(moving.map(isNegative)).size > 1;
  const unmarked = moving.find(({ direction }) => !direction);
  if (!first || (layout.amount && hasBothSigns && (unmarked || !second))) return null;
  if (unmarked && second) {
    throw new AppError("unreadable", `Line ${unmarked.line} does not say whether it is money in or out.`);
  }

  // Banks write a debit as 5.00 or as -5.00. A row against its own side's habit is a reversal.
  const directionOf = (entry: Entry) => entry.direction ?? opposite(first);
  const habitIsNegative = (direction: Direction) => {
    const side = moving.filter((entry) => directionOf(entry) === direction);
    const lead = side.filter(isNegative).length * 2 - side.length;
    return lead === 0 ? direction === "out" && layout.amount !== undefined : lead > 0;
  };
  const habits = { in: habitIsNegative("in"), out: habitIsNegative("out") };
  return entries.map((entry) => {
    const direction = directionOf(entry);
    return pointing(entry, isNegative(entry) === habits[direction] ? direction : opposite(direction));
  });
}
