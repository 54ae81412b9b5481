import { findFigures } from "@/lib/base/amounts";
import { FIGURE_IN_LINE } from "@/lib/base/figures";
import { squash } from "@/lib/base/text";
import { CELL_SEPARATOR } from "@/lib/readers/document/text-layout";
import type { PrintedLine } from "@/lib/readers/picture/rows";
import { cellsOf } from "../text/lines";

interface Price {
  mills: number;
  isNegative: boolean;
  start: number;
}

export interface TillLine extends PrintedLine {
  text: string;
  /** Its letters before the first price, run together. */
  label: string;
  prices: Price[];
}

/** What a recogniser does to figures and dates, and how to undo it. */
const MENDS: [RegExp, string][] = [
  [/(?<=\d) (?=, ?20\d\d)/g, ""],
  [/(?<=\b[A-Z]+)0(?=[A-Z]+\b)|\b0(?=[A-Z]+\b)(?<![.,]0)/g, "O"],
  [/(?<=\d[.,] ?\d?)[Oo](?![a-z]{2})|(?<![A-Za-z])[Oo](?=\d?[.,][\dOo]{2})|(?<=\d)[Oo](?=\d|[.,/]\d)/gi, "0"],
  [/(?<=\$\d{1,4}):(?=\d\d(?!\d))/g, "."],
  [/(?<=(?<![\d.,])\d{1,4})(?: ([.,]) ?|([.,])[ .,])(?=\d\d(?![\d./:-]))/g, "$1$2"],
  [/(?<=\d[./-]\d\d?[./-](?:20)?\d\d|20\d\d[./-]\d\d[./-]\d\d|[a-z]{3} ?20\d\d)(?=\d\d?:\d\d)/gi, " "],
  [/(?<=\d\d:\d\d)(?=\d\d([./-])\d\d\1\d\d)/g, " "],
];
const CENTS = /[.,]\d\d$/;

function pricesIn(text: string, isPrice: (figure: string) => boolean): Price[] {
  return [...text.matchAll(FIGURE_IN_LINE)].flatMap(({ 0: whole, 1: figure = "", index: start }) => {
    const after = text.slice(start + whole.length);
    if (!isPrice(figure) || /^ ?(?:%|kg|lb|uhr)/i.test(after)) return [];
    const isNegative = /(?<!-)- ?(?:\$|RM)? ?$/.test(text.slice(0, start)) || /^-(?![\d-])/.test(after);
    return { mills: findFigures(figure)[0] ?? 0, isNegative, start };
  });
}

/** A label's "0" and "1" are letters, unless they are part of a number. */
const labelOf = (text: string) =>
  squash(text.replace(/(?<=[a-z])0(?=[a-z])/gi, "o").replace(/(?<=[a-z])1(?=[a-z])/gi, "l")).replace(
    /\d/g,
    "",
  );

export function toTillLines(printed: PrintedLine[]): TillLine[] {
  const texts = printed.map(({ cells }) =>
    cells
      .map(({ text }) => MENDS.reduce((mended, [fault, cure]) => mended.replace(fault, cure), text))
      .join(CELL_SEPARATOR),
  );
  const hasCents = (figure: string) => CENTS.test(figure);
  // Yen, won and rupiah have none.
  const usesCents = texts.some((text) => pricesIn(text, hasCents).length > 0);
  const isPrice = usesCents
    ? hasCents
    : (figure: string) => /^[1-9](?:[\d.,]{2,6}|\d{0,2}(?:[.,]\d{3})+)$/.test(figure);
  return printed.map(({ cells }, at) => {
    const text = texts[at] ?? "";
    const prices = pricesIn(text, isPrice);
    const label = labelOf(text.slice(0, prices[0]?.start)) || labelOf(text);
    return { cells, text, label, prices };
  });
}

/** For text that is known exactly, with its cells set apart. */
export const linesAsPrinted = (texts: string[]): TillLine[] =>
  toTillLines(texts.map((line) => ({ cells: cellsOf(line).map((text) => ({ text, size: 1, score: 1 })) })));
