// How people write a number of money, whatever their country. Cells, receipts and notes are all read by this.

export type DecimalMark = "point" | "comma";

/** "1,234.56", "12,34,567.00", "1.234,56", "1'234.56" or "1234,56", with this pattern for the decimals. */
function figureWith(decimals: string): string {
  const grouped = [
    String.raw`(?:,\d\d){0,3}(?:,\d{3}){1,3}(?:\.${decimals})?`,
    String.raw`(?:\.\d{3}){1,3}(?:,${decimals})?`,
    String.raw`(?:['’]\d{3}){1,3}(?:[.,]${decimals})?`,
  ];
  return String.raw`\d{1,3}(?:${grouped.join("|")})|\d{1,12}(?:[.,]${decimals})?`;
}

/** In a line, "2 100.00" is a quantity and a price, but "2 100,00" and "2 100 kr" are one figure. */
const SPACE_GROUPED = String.raw`\d{1,3}(?: \d{3}){1,2}(?:,\d\d|\.\d\d(?= ?(?:kr|zł|PLN|SEK|NOK|CHF|€))|(?![.,]\d))`;

/** Cents that were set small and high get a mark when they are read, which may be that of the thousands. */
const SAME_MARK_TWICE = String.raw`\d{1,3}(?:[.,]\d{3}){1,3}[.,]\d\d`;

/** Finds each figure in a line, but no part of a date or a time. Group 2 is the dash of "12,-". */
export const FIGURE_IN_LINE = new RegExp(
  String.raw`(?<!\d[.,:/]?)(${SPACE_GROUPED}|${SAME_MARK_TWICE}|${figureWith(String.raw`\d{1,2}`)})(?![.,:/]?\d)([,.:][-–](?!\d))?`,
  "g",
);

const ONLY_A_FIGURE = new RegExp(String.raw`^(?:${figureWith(String.raw`\d+`)}|[.,]\d+)$`);

/** The figure, when the text is nothing else. Standing alone, it may have any number of decimals. */
export function asFigure(text: string): string | null {
  const figure = text.replace(/['’ ](?=\d{3}(?!\d))/g, "");
  return ONLY_A_FIGURE.test(figure) ? figure : null;
}

/** "1.234" and "1,234" are each a thousand in one country, and about one in another. */
export const needsDecimalMark = (figure: string): boolean => /^[1-9]\d{0,2}[.,]\d{3}$/.test(figure);

/** The decimal mark that this figure alone proves, if any. */
export function decimalMarkOf(figure: string): DecimalMark | null {
  const last = Math.max(figure.lastIndexOf("."), figure.lastIndexOf(","));
  if (last < 0 || needsDecimalMark(figure)) return null;
  const isPoint = figure[last] === ".";
  const repeats = figure.indexOf(isPoint ? "." : ",") < last && figure.length - last > 3;
  return isPoint === repeats ? "comma" : "point";
}

/** "1.234,5" → "1234.5". Where the figure proves no mark and none is given, three digits are thousands. */
export function decimalOf(figure: string, mark?: DecimalMark): string {
  const decimalMark = decimalMarkOf(figure) ?? mark;
  const at = decimalMark ? figure.lastIndexOf(decimalMark === "point" ? "." : ",") : -1;
  const parts = at < 0 ? [figure] : [figure.slice(0, at), figure.slice(at)];
  const [whole, fraction] = parts.map((part) => part.replace(/\D/g, ""));
  return `${whole || 0}.${fraction || 0}`;
}

/** "12,50" → "12.50". Null for anything but a figure. */
export function typedDecimal(text: string): string | null {
  const figure = asFigure(text.trim());
  return figure && decimalOf(figure).replace(/\.0$/, "");
}
