import { findAmounts, findFigures } from "@/lib/base/amounts";
import { currencyOfSign } from "@/lib/base/currencies";
import { fold } from "@/lib/base/text";
import { isInside, meeting } from "./dom";
import type { Line } from "./lines";
import type { Looks } from "./looks";
import { PRICE_LABEL, PRICE_NAME } from "./vocabulary";

/** A sum of money that the page prints. */
export interface Price extends Line {
  /** In thousandths, which holds every currency exactly. */
  mills: number;
  /** An ISO code, a sign that several currencies share, or null. */
  currency: string | null;
  isNegative: boolean;
  /** Its place among the page's lines. */
  index: number;
  /** The words on either side, folded. */
  before: string;
  after: string;
}

/** Longer text is prose, and a price in it is not the one on the tag. */
const MAX_LINE_LENGTH = 160;
const MAX_PRICES = 1500;
const MAX_LABEL_LENGTH = 48;
const MAX_LABEL_STEPS = 2;
/** A figure, perhaps with a few letters for its currency. */
const LONE_FIGURE = /^(\p{L}{1,3}\.? ?)?\d[\d.,' ]{0,12}[-–]?(\p{L}{1,3}\.?)?$/u;
/** Cents or thousands, which a quantity or a rating does not have. */
const MONEY_SHAPE = /\d[.,]\d\d/;

function isCalledPrice({ text, element }: Line, previous: Line | undefined, looks: Looks): boolean {
  if (PRICE_NAME.test(looks.names(element))) return true;
  if (!MONEY_SHAPE.test(text)) return false;
  const box = element.parentElement;
  return (box !== null && PRICE_NAME.test(looks.names(box))) || PRICE_LABEL.test(fold(previous?.text ?? ""));
}

function amountsIn(line: Line, previous: Line | undefined, looks: Looks) {
  const amounts = findAmounts(line.text);
  const lone = amounts.length === 0 ? LONE_FIGURE.exec(line.text) : null;
  // Where a figure is called a price, the sign may be a rare one, or drawn by a style sheet.
  if (!lone || !isCalledPrice(line, previous, looks)) return amounts;
  const currency = currencyOfSign((lone[1] ?? lone[2] ?? "").trim());
  const end = line.text.length;
  return findFigures(line.text).map((mills) => ({ mills, currency, isNegative: false, start: 0, end }));
}

/** The text of a neighbouring line, if it is close and short enough to be this one's label. */
function labelFrom(neighbour: Line | undefined, line: Line, rival: Line | undefined): string {
  if (!neighbour || neighbour.text.length > MAX_LABEL_LENGTH || findAmounts(neighbour.text).length > 0)
    return "";
  const here = meeting(neighbour.element, line.element);
  if (here.steps > MAX_LABEL_STEPS) return "";
  // A label that shares a smaller box with the line on its other side belongs to that one.
  const there = rival && meeting(neighbour.element, rival.element).element;
  return there && there !== here.element && isInside(there, here.element) ? "" : neighbour.text;
}

export function findPrices(lines: Line[], looks: Looks): Price[] {
  const prices: Price[] = [];
  for (const [index, line] of lines.entries()) {
    if (prices.length >= MAX_PRICES) break;
    if (line.text.length > MAX_LINE_LENGTH || !/\d/.test(line.text)) continue;
    const amounts = amountsIn(line, lines[index - 1], looks);
    amounts.forEach(({ start, end, ...amount }, nth) => {
      const before = line.text.slice(amounts[nth - 1]?.end ?? 0, start).trim();
      const after = line.text.slice(end, amounts[nth + 1]?.start).trim();
      prices.push({
        ...line,
        ...amount,
        index,
        before: fold(before || labelFrom(lines[index - 1], line, lines[index - 2])),
        after: fold(after || labelFrom(lines[index + 1], line, lines[index + 2])),
      });
    });
  }
  return prices;
}
