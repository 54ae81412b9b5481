import { simplify } from "@/lib/base/text";
import { exactly, phrases } from "@/lib/base/word-list";
import type { Direction } from "../amounts";
import type { Column } from "./column";
import { MEANS_IN, MEANS_NEITHER, MEANS_OUT } from "./row-words";

const ABOUT_PAYMENT_METHOD = phrases("payment, card, method");
const UNMISTAKABLE_MARK = phrases("=cr, =dr, =s, =h, debit, credit");
const LEDGER_MARK = exactly("[a-z], cr, dr, db, deb*, cred*, kredit, dbit, crdt, af, bij, soll, haben");

export function directionOf(cell: string): Direction | null {
  const word = simplify(cell);
  if (cell === "-" || MEANS_OUT.test(word)) return "out";
  return cell === "+" || MEANS_IN.test(word) ? "in" : null;
}

const wordsIn = ({ values }: Column) => [...new Set(values)].filter(Boolean);

/** A ledger knows only debit and credit. A wallet's "in" and "out" leave room for a move between one's own pockets. */
export const allowsNeither = (column: Column): boolean =>
  !wordsIn(column).some((word) => LEDGER_MARK.test(simplify(word)));

export const showsBothWays = (column: Column): boolean =>
  new Set(wordsIn(column).flatMap((word) => directionOf(word) ?? [])).size === 2;

const mayGiveDirection = ({ role, heading }: Column) =>
  (!role || role === "direction" || role === "label") &&
  (role === "direction" || !ABOUT_PAYMENT_METHOD.test(simplify(heading)));

function directsEveryRow(column: Column): boolean {
  const words = wordsIn(column);
  if (words.length === 0 || !words.every(directionOf)) return false;
  // A lone "C" or "IN" under an unknown heading may be a status or a country.
  return (
    column.role !== null ||
    showsBothWays(column) ||
    (!column.heading && words.every((word) => UNMISTAKABLE_MARK.test(simplify(word))))
  );
}

function directsSomeRows(column: Column): boolean {
  const words = wordsIn(column);
  if (!words.some(directionOf) || !allowsNeither(column)) return false;
  const others = words.filter((word) => !directionOf(word));
  // Under a heading that promises in or out, a third word is neither, whatever its language.
  if (column.role === "direction" && showsBothWays(column)) return true;
  return others.length > 0 && others.every((word) => word === "/" || MEANS_NEITHER.test(simplify(word)));
}

/** The column that says which way each row goes. Beside amounts without signs, some of its rows may go neither way. */
export function findDirectionColumn(columns: Column[], { isUnsigned }: { isUnsigned: boolean }) {
  const candidates = columns.filter(mayGiveDirection);
  return candidates.find(directsEveryRow) ?? (isUnsigned ? candidates.find(directsSomeRows) : undefined);
}
