import { fold } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import type { Kind } from "@/lib/catalog/loyalty/program";
import { type Brand, brandOfCode, brandsNamedIn, PROGRAMS } from "@/lib/catalog/loyalty/programs";
import type { Figure } from "./figures";
import { cellAt, cellInColumn, type Grid, lastWords } from "./grid";
import type { Label } from "./labels";

export interface Attribution {
  brand: Brand;
  /** As the program itself writes it. */
  number: string;
}

interface Mail {
  grid: Grid;
  /** The brand that it is from. */
  brand: Brand | null;
}

type WithLabel = Figure & { label: Label };

const LABEL_WORDS = 6;
const MAX_HEADING_WORDS = 4;
const NAMED_AFTER = /^ ?\(([^)]{2,40})\)/;
/** "Operated by KLM" and "Earn with Hertz" head nothing. */
const IN_PASSING = phrases("by, with, at, on, to, from, earn, book, save, partners?");
const KIND_WORDS: [Kind, RegExp][] = [
  ["airline", phrases("airlines?, air, fl[yi]er, flight, ff, fqtv, vielflieger*")],
  ["car", phrases("car rental, rental car, car hire, renter")],
  ["hotel", phrases("hotels?, frequent guest")],
];

/** The airline whose code stands before the number, apart from it or run together with it. */
function byCode({ brand: own }: Mail, { code, value }: WithLabel): Attribution | undefined {
  const brand = brandOfCode(code ?? value.slice(0, 2));
  if (!brand) return undefined;
  const { shape } = PROGRAMS[brand];
  const [whole, bare] = code ? [code + value, value] : [value, value.slice(2)];
  // United's own numbers start with any two letters.
  if (!code && ((own && PROGRAMS[own].shape.test(value)) || !shape.test(bare))) return undefined;
  return { brand, number: /^\d+$/.test(bare) && shape.test(whole) ? whole : bare };
}

/** Of several names, the one nearest to the number. */
function lastNamedIn(text: string): Brand | undefined {
  const at = (brand: Brand) => text.search(PROGRAMS[brand].mention);
  return brandsNamedIn(text).sort((a, b) => at(b) - at(a))[0];
}

/** "Delta SkyMiles" as a heading makes the member number beside or under it Delta's. */
function byHeading({ grid }: Mail, figure: WithLabel): Brand | undefined {
  const { row, column } = figure;
  const above = row > 1 ? [cellInColumn(grid, figure, -1), grid[row - 1]?.at(-1) ?? ""] : [];
  return [cellAt(grid, row, column - 1), cellAt(grid, row, column - 2), ...above]
    .filter((cell) => lastWords(cell, MAX_HEADING_WORDS) === cell && !/\d{4}/.test(cell))
    .filter((cell) => !IN_PASSING.test(fold(cell)))
    .map(lastNamedIn)
    .find(Boolean);
}

/** Which program a number is of: a partner's, where the mail says so, and otherwise the sender's. */
export function attribute(mail: Mail, figure: WithLabel): Attribution | null {
  const coded = byCode(mail, figure);
  if (coded) return coded;
  const label = lastWords(figure.label.text, LABEL_WORDS);
  const named = lastNamedIn(label) ?? lastNamedIn(NAMED_AFTER.exec(figure.after)?.[1] ?? "");
  if (named) return { brand: named, number: figure.value };

  const brand = (figure.label.kind !== "none" && byHeading(mail, figure)) || mail.brand;
  if (!brand) return null;
  const { kind } = PROGRAMS[brand];
  const isOfOtherKind = KIND_WORDS.some(([other, words]) => other !== kind && words.test(fold(label)));
  const isOfUnknownAirline = kind === "airline" && figure.code !== undefined;
  return isOfOtherKind || isOfUnknownAirline ? null : { brand, number: figure.value };
}
