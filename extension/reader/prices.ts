import { findAmounts, findFigures } from "@/lib/purchases/text/amounts";
import { fold } from "@/lib/purchases/text/phrases";
import { lineage, meeting } from "./dom";
import type { Line } from "./lines";
import type { Looks } from "./looks";
import { PRICE_NAME } from "./vocabulary";

/** A sum of money that the page prints. */
export interface Price extends Line {
  /** In thousandths, which holds every currency exactly. */
  mills: number;
  /** An ISO code, a sign that several currencies share, or null. */
  currency: string | null;
  isNegative: boolean;
  /** The words on either side, folded. */
  before: string;
  after: string;
}

/** Longer text is prose, and a price in it is not the one on the tag. */
const MAX_LINE_LENGTH = 160;
const MAX_PRICES = 1500;
const MAX_LABEL_LENGTH = 48;
const MAX_LABEL_STEPS = 2;
const BARE_FIGURE = /^\d[\d.,' ]{0,12}$/;

function amountsIn(line: Line, looks: Looks) {
  const amounts = findAmounts(line.text);
  if (amounts.length > 0 || !BARE_FIGURE.test(line.text)) return amounts;
  // The sign may be drawn by a style sheet.
  if (!PRICE_NAME.test(looks.names(line.element))) return [];
  const end = line.text.length;
  return findFigures(line.text).map((mills) => ({ mills, currency: null, isNegative: false, start: 0, end }));
}

/** The text of a neighbouring line, if it is close and short enough to be this one's label. */
function labelFrom(neighbour: Line | undefined, line: Line, rival: Line | undefined): string {
  if (!neighbour || neighbour.text.length > MAX_LABEL_LENGTH || findAmounts(neighbour.text).length > 0)
    return "";
  const here = meeting(neighbour.element, line.element);
  if (here.steps > MAX_LABEL_STEPS) return "";
  // A label that shares a smaller box with the line on its other side belongs to that one.
  const there = rival && meeting(neighbour.element, rival.element).element;
  return there && there !== here.element && lineage(there).includes(here.element) ? "" : neighbour.text;
}

export function findPrices(lines: Line[], looks: Looks): Price[] {
  const prices: Price[] = [];
  for (const [index, line] of lines.entries()) {
    if (prices.length >= MAX_PRICES) break;
    if (line.text.length > MAX_LINE_LENGTH || !/\d/.test(line.text)) continue;
    const amounts = amountsIn(line, looks);
    amounts.forEach(({ start, end, ...amount }, nth) => {
      const before = line.text.slice(amounts[nth - 1]?.end ?? 0, start).trim();
      const after = line.text.slice(end, amounts[nth + 1]?.start).trim();
      prices.push({
        ...line,
        ...amount,
        before: fold(before || labelFrom(lines[index - 1], line, lines[index - 2])),
        after: fold(after || labelFrom(lines[index + 1], line, lines[index + 2])),
      });
    });
  }
  return prices;
}
