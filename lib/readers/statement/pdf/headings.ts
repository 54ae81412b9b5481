import { simplify } from "@/lib/base/text";
import type { Direction } from "../amounts";
import { type Role, roleOf } from "../table/headings";
import { type Cell, isMoney, type Line, type Money, overlapOf, textOf } from "./cells";
import { SECTION_ASIDE, SECTION_IN, SECTION_OF_ALL, SECTION_OUT, SECTION_PAYMENTS } from "./words";

export interface Heading {
  cell: Cell;
  role: Role | null;
}

/** What the rows under a title are. */
export type Section = Direction | "payments" | "mixed" | "aside";

const MAX_TITLE_WORDS = 8;
const COLUMN_ROLES: (Role | null)[] = ["amount", "debit", "credit", "balance", "description", "payee"];

/** The headings of a table's columns, if that is what the line holds. */
export function headerIn({ cells }: Line): Heading[] | null {
  if (cells.length < 3 || cells.some(({ text }) => /\d/.test(text))) return null;
  const headings = cells.map((cell) => ({ cell, role: roleOf(cell.text) }));
  const roles = headings.map(({ role }) => role);
  return roles.includes("date") && roles.some((role) => COLUMN_ROLES.includes(role)) ? headings : null;
}

/** The role of the column that an amount stands in. Amounts and headings are seldom aligned alike. */
export function roleAt(money: Money, header: Heading[] | null): Role | null {
  const [nearest] = (header ?? []).toSorted((a, b) => overlapOf(b.cell, money) - overlapOf(a.cell, money));
  return nearest && (!money.isInline || overlapOf(nearest.cell, money) > 0) ? nearest.role : null;
}

export function sectionNamedBy(cells: Cell[]): Section | null {
  const words = simplify(textOf(cells.filter((cell) => !isMoney(cell))));
  if (words.split(" ").length > MAX_TITLE_WORDS) return null;
  if (SECTION_ASIDE.test(words)) return "aside";
  const [isIn, isOut] = [SECTION_IN.test(words), SECTION_OUT.test(words)];
  if (isIn || isOut) return isIn && isOut ? "mixed" : isIn ? "in" : "out";
  if (SECTION_PAYMENTS.test(words)) return "payments";
  return SECTION_OF_ALL.test(words) ? "mixed" : null;
}
