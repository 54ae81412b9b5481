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
const MONEY_ROLES: (Role | null)[] = ["amount", "debit", "credit", "balance"];
/** A figure, or part of a sentence. */
const NO_HEADING = /\d|^\p{Ll}\S* \S+ /u;
/** In heights of the type. */
const STACKED_GAP = 1.6;

export const holdsMoney = ({ role }: Heading): boolean => MONEY_ROLES.includes(role);

/** The headings of a table's columns, if that is what the line holds. Some may start on the line above. */
export function headerIn({ cells, y, height, page }: Line, above?: Line): Heading[] | null {
  if (cells.length < 2 || cells.some(isMoney)) return null;
  const upper = above?.page === page && above.y - y < height * STACKED_GAP ? above.cells : [];
  const headings = cells.map((cell) => {
    const stacked = textOf([...upper.filter((other) => overlapOf(other, cell) > 0), cell]);
    return { cell, role: NO_HEADING.test(cell.text) ? null : (roleOf(cell.text) ?? roleOf(stacked)) };
  });
  const roles = headings.map(({ role }) => role);
  const [isDescribed, money] = [
    roles.includes("description") || roles.includes("payee"),
    headings.filter(holdsMoney),
  ];
  // Two labels of a summary, such as "Date" and "New balance", head no table.
  if (cells.length === 2) return roles[0] === "date" && roles[1] === "amount" ? headings : null;
  return (roles.includes("date") ? isDescribed || money.length > 0 : isDescribed && money.length > 1)
    ? headings
    : null;
}

const nearestTo = (cell: Cell, header: Heading[] | null) =>
  (header ?? []).toSorted((a, b) => overlapOf(b.cell, cell) - overlapOf(a.cell, cell))[0];

export function headingOver(cell: Cell, header: Heading[] | null): Heading | undefined {
  const nearest = nearestTo(cell, header);
  return nearest && overlapOf(nearest.cell, cell) > 0 ? nearest : undefined;
}

/** The role of the column that an amount stands in. Amounts and headings are seldom aligned alike. */
export function roleAt(money: Money, header: Heading[] | null): Role | null {
  return (money.isInline ? headingOver : nearestTo)(money, header)?.role ?? null;
}

export function sectionNamedBy(title: string): Section | null {
  const words = simplify(title);
  if (words.split(" ").filter((word) => !/\d/.test(word)).length > MAX_TITLE_WORDS) return null;
  if (SECTION_ASIDE.test(words)) return "aside";
  const [isIn, isOut] = [SECTION_IN.test(words), SECTION_OUT.test(words)];
  if (isIn || isOut) return isIn && isOut ? "mixed" : isIn ? "in" : "out";
  if (SECTION_PAYMENTS.test(words)) return "payments";
  return SECTION_OF_ALL.test(words) ? "mixed" : null;
}
