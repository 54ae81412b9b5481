import { monthNamed } from "@/lib/base/months";
import { simplify } from "@/lib/base/text";
import { currencyOf } from "../amounts";
import { type Cell, isMoney, type Line, type Money, overlapOf, textOf } from "./cells";
import { sectionNamedBy } from "./headings";
import { asRowDate } from "./row-dates";
import {
  AFTER_BALANCE,
  CLOSING_BALANCE,
  OPENING_BALANCE,
  OVERDRAWN,
  SOME_BALANCE,
  SOME_TOTAL,
} from "./words";

export type BalanceKind = "opening" | "closing" | "balance";

/** An amount that the statement gives about itself, with the words beside or above it. */
export interface Figure {
  money: Money;
  label: string;
  kind: BalanceKind | "total" | null;
  line: Line;
}

const BALANCES = [
  ["opening", OPENING_BALANCE],
  ["closing", CLOSING_BALANCE],
  ["balance", SOME_BALANCE],
] as const;

/** Part of a date or a time. A longer number is a shop's. */
const SHORT_NUMBER = /^(?:\d\d?(?:st|nd|rd|th)?|20\d\d|\d\d?\p{L}{3}\d*)$/u;

const mayFollowBalance = (word: string) =>
  SHORT_NUMBER.test(word) || AFTER_BALANCE.test(word) || monthNamed(word) || currencyOf(word) !== undefined;

export function balanceNamedBy(label: string): BalanceKind | null {
  // The year of a date that stands before the label.
  const words = simplify(label).replace(/^20\d\d /, "");
  const named = BALANCES.find(
    ([, name]) =>
      name.test(words) && words.replace(name, "").split(" ").filter(Boolean).every(mayFollowBalance),
  );
  return named?.[0] ?? null;
}

export function figureOf(label: string, money: Money, line: Line): Figure {
  const words = simplify(label);
  const kind = balanceNamedBy(label) ?? (SOME_TOTAL.test(words) ? "total" : null);
  return { money: OVERDRAWN.test(words) ? { ...money, direction: "out" } : money, label, kind, line };
}

/** A balance, or a total whose other words are those of a statement. "Total Wine" may be a shop. */
export function isPlainlyStated({ kind, label }: Figure): boolean {
  if (kind !== "total") return kind !== null;
  const others = simplify(label).replace(SOME_TOTAL, "").split(" ").filter(Boolean);
  return others.every(mayFollowBalance) || sectionNamedBy(label) !== null;
}

/** A summary may be a row of amounts under a row of labels, each of up to two lines. */
function labelAbove(money: Money, above: Line[]): string {
  const labels = above.map(({ cells }) =>
    cells.filter((cell) => !isMoney(cell) && overlapOf(cell, money) > 0),
  );
  const nearest = textOf(labels.at(-1) ?? []);
  const both = textOf(labels.flat());
  return balanceNamedBy(both) && balanceNamedBy(both) !== "balance" ? both : nearest;
}

const isEnd = (label: string) => ["opening", "closing"].includes(balanceNamedBy(label) ?? "");

const isLabel = (cell: Cell) =>
  !isMoney(cell) && /\p{L}/u.test(cell.text) && !asRowDate(cell.text) && currencyOf(cell.text) === undefined;

/** Each amount of a line that is no transaction. Two boxes may stand side by side, so each takes the label nearest it. */
export function figuresIn(line: Line, above: Line[]): Figure[] {
  return line.cells.flatMap((cell, at) => {
    if (!isMoney(cell)) return [];
    const [beside, over] = [line.cells.slice(0, at).findLast(isLabel)?.text, labelAbove(cell, above)];
    // In a grid of accounts the row names the account, and the column the balance.
    const isInGrid = !balanceNamedBy(beside ?? "") && !above.at(-1)?.cells.some(isMoney) && isEnd(over);
    return figureOf(isInGrid ? over : (beside ?? over), cell, line);
  });
}
