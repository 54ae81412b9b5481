import { monthNamed } from "@/lib/base/months";
import { simplify } from "@/lib/base/text";
import { currencyOf } from "../amounts";
import { type Cell, isMoney, type Line, type Money, overlapOf, textOf } from "./cells";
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

const mayFollowBalance = (word: string) =>
  /\d/.test(word) || AFTER_BALANCE.test(word) || monthNamed(word) || currencyOf(word) !== undefined;

export function balanceNamedBy(label: string): BalanceKind | null {
  const words = simplify(label);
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

/** A summary may be a row of amounts under a row of labels, each of up to two lines. */
function labelAbove(money: Money, above: Line[]): string {
  const labels = above.map(({ cells }) =>
    cells.filter((cell) => !isMoney(cell) && overlapOf(cell, money) > 0),
  );
  const nearest = textOf(labels.at(-1) ?? []);
  const both = textOf(labels.flat());
  return balanceNamedBy(both) && balanceNamedBy(both) !== "balance" ? both : nearest;
}

const isLabel = (cell: Cell) =>
  !isMoney(cell) && /\p{L}/u.test(cell.text) && !asRowDate(cell.text) && currencyOf(cell.text) === undefined;

/** Each amount of a line that is no transaction. Two boxes may stand side by side, so each takes the label nearest it. */
export function figuresIn(line: Line, above: Line[]): Figure[] {
  return line.cells.flatMap((cell, at) => {
    if (!isMoney(cell)) return [];
    const label = line.cells.slice(0, at).findLast(isLabel);
    return figureOf(label?.text ?? labelAbove(cell, above), cell, line);
  });
}
