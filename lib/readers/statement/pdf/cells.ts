import { type DecimalMark, decimalMarkOf, decimalOf } from "@/lib/base/figures";
import { decimalToMills } from "@/lib/base/money";
import { parseDate } from "@/lib/base/written-dates";
import type { PdfCell, PdfLine } from "@/lib/readers/document/pdf-layout";
import { currencyOf, parseAmount, type WrittenAmount } from "../amounts";
import { cleanText } from "../text";

export interface Money extends PdfCell, Omit<WrittenAmount, "figure"> {
  /** Its size in thousandths, since the currency is known only later. */
  mills: number;
  /** It ends a run of text, and may be part of it. */
  isInline: boolean;
}

export type Cell = PdfCell | Money;

export interface Line extends PdfLine {
  cells: Cell[];
  page: number;
  /** Its place in the whole document. */
  index: number;
}

export const isMoney = (cell: Cell): cell is Money => "mills" in cell;
export const textOf = (cells: Cell[]): string => cleanText(cells.map(({ text }) => text).join(" "));

/** Negative for the gap between two cells that do not overlap. */
export const overlapOf = (a: PdfCell, b: PdfCell): number =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left);

const MARK_AFTER = /^(?:CR|DR|DB|OD|[CDHS+\-−–])\.?$/i;
const SIGN = /^[+\-−–]$/;
const OVERDRAWN_MARK = / ?OD$/;
const FOOTNOTE_MARK = /^= ?| ?[*†‡^♦◆⧫]+$/g;
const CENTS_AT_END = /\d[\d.,]*[.,]\d\d(?=\D{0,5}$)/;
const BETWEEN_FIGURES = /(?<=[.,]\d\d|\.20\d\d) (?=[-−+]?\p{Sc}?\d)/gu;
const MAX_AMOUNT_WORDS = 3;
/** In heights of the type. A dash further off stands for an empty column. */
const SIGN_REACH = 2.5;

/** How the document writes its amounts. Null where they are whole numbers, as yen are. */
function decimalMarkIn(lines: PdfLine[]): DecimalMark | null {
  const ends = lines
    .flatMap(({ cells }) => cells.at(-1)?.text ?? [])
    .filter((text) => CENTS_AT_END.test(text));
  // A description may end in a price that is written the other way.
  const alone = ends.filter((text) => parseAmount(text));
  const figures = (alone.length * 4 > ends.length ? alone : ends).flatMap(
    (text) => CENTS_AT_END.exec(text) ?? [],
  );
  const marks = figures.filter((figure) => parseAmount(figure)).map(decimalMarkOf);
  if (marks.length === 0) return null;
  return marks.filter((mark) => mark === "comma").length * 2 > marks.length ? "comma" : "point";
}

function asMoney(cell: PdfCell, mark: DecimalMark | null, isInline = false): Money | null {
  const written = parseAmount(cell.text.replace(OVERDRAWN_MARK, " DR").replace(FOOTNOTE_MARK, ""));
  if (!written) return null;
  const { figure, ...rest } = written;
  const hasCents = /[.,]\d\d$/.test(figure) && decimalMarkOf(figure) === mark;
  const isWhole = !mark && !/^0\d|\d{8}/.test(figure) && (!isInline || /[^\d]/.test(cell.text));
  return hasCents || isWhole
    ? { ...cell, ...rest, mills: decimalToMills(decimalOf(figure)), isInline }
    : null;
}

/** The part of a cell from one letter to another. Its place is an estimate, as letters differ in width. */
export function partOf({ text, left, right }: PdfCell, from: number, to = text.length): PdfCell {
  const at = (index: number) => left + ((right - left) * index) / text.length;
  return { text: text.slice(from, to).trim(), left: at(from), right: at(to) };
}

/** Tight columns of amounts and dates run together, as in "28.50 03.03.26". */
function withFiguresApart(cell: PdfCell): PdfCell[] {
  const ends = [...cell.text.matchAll(BETWEEN_FIGURES)].map(({ index }) => index);
  const parts = [0, ...ends].map((start, at) => partOf(cell, start, ends[at]));
  return ends.length > 0 && parts.every(({ text }) => parseAmount(text) ?? parseDate(text)) ? parts : [cell];
}

/** "New balance: $12.00" is a label and an amount. */
function withAmountsApart(cell: PdfCell, mark: DecimalMark | null): Cell[] {
  const amounts: Money[] = [];
  let rest = cell;
  while (/\d/.test(rest.text)) {
    const whole = asMoney(rest, mark);
    if (whole) return [whole, ...amounts.map((money) => ({ ...money, isInline: false }))];
    const starts = [...rest.text.matchAll(/ |\.{2,}/g)]
      .slice(-MAX_AMOUNT_WORDS)
      .map((gap) => gap.index + gap[0].length);
    // In "Store 418 100,00" the number belongs to the name, but not in "Saldo: 9 100,00".
    const tails = starts.flatMap((start) => {
      const part = partOf(rest, start);
      const isGrouped = /\d \d/.test(part.text) && !/\d 0\d\d/.test(part.text);
      return isGrouped && !rest.text.slice(0, start).endsWith(": ") ? [] : part;
    });
    const tail = tails.map((part) => asMoney(part, mark, true)).find(Boolean);
    if (!tail) break;
    amounts.unshift(tail);
    rest = partOf(rest, 0, rest.text.length - tail.text.length);
  }
  return [rest, ...amounts];
}

/** A CR, a sign or a currency may be set apart from its figure. The figure's own place still tells its column. */
function withMarksJoined({ cells, height }: PdfLine): PdfCell[] {
  const joined: PdfCell[] = [];
  for (const cell of cells.map((raw) => ({ ...raw, text: cleanText(raw.text) }))) {
    const before = joined.at(-1);
    const isNear = before !== undefined && -overlapOf(before, cell) < height * SIGN_REACH;
    const isUnit = (text: string) => currencyOf(text) !== undefined;
    const follows = SIGN.test(cell.text)
      ? isNear
      : MARK_AFTER.test(cell.text) || (isNear && isUnit(cell.text));
    const leads = before && ((isNear && SIGN.test(before.text)) || /^[+-]?\p{Sc}$/u.test(before.text));
    if (
      before &&
      follows &&
      /[.,]\d\d\D{0,4}$/.test(before.text) &&
      parseAmount(`${before.text} ${cell.text.replace("OD", "DR")}`)
    )
      before.text += ` ${cell.text}`;
    else if (leads && parseAmount(cell.text))
      joined.splice(-1, 1, { ...cell, text: `${before.text} ${cell.text}` });
    else if (cell.text) joined.push(cell);
  }
  return joined;
}

/** The lines of all pages, with their amounts found. */
export function linesOf(pages: PdfLine[][]): Line[] {
  const lines = pages.flatMap((page, number) =>
    page.map((line) => ({ ...line, cells: withMarksJoined(line).flatMap(withFiguresApart), page: number })),
  );
  const mark = decimalMarkIn(lines);
  return lines.map((line, index) => ({
    ...line,
    index,
    cells: line.cells
      .flatMap((cell) => withAmountsApart(cell, mark))
      .filter(({ text }) => !/^[-–—.]*$/.test(text)),
  }));
}
