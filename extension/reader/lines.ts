import { currencyOfSign } from "@/lib/base/currencies";
import { isCurrency } from "@/lib/base/money";
import { meeting, type Run } from "./dom";

/** A run of text, or several runs that are the parts of one price. */
export interface Line extends Run {
  /** The element of its first figure, whose size and strike-through stand for the whole. */
  lead: Element;
  /** The number of runs before it on the page. */
  position: number;
}

/** How far apart in the tree the parts of one price may be. */
const MAX_PART_STEPS = 3;
const MAX_FIGURE_LENGTH = 24;

const ENDS_IN_WHOLE_UNITS = /(?:^|[^\d.,])\d{1,7}(?:[.,'’ ]\d{3}){0,2}$/;
const ENDS_IN_MARK = /\d[.,]$/;
const ENDS_IN_DIGIT = /\d(?:[,.:][-–])?$/;
const CENTS = /^\d\d(?: ?[^\d\s.,%]{1,3})?$/;
const MARKED_CENTS = /^(?:[.,:] ?(?:\d\d(?!\d)|[-–—]{1,2}$)|[.,]$|[-–]$)/;
const EURO_THEN_CENTS = /^€ ?\d\d$/;
/** French shops write 19€99. */
const EURO_AS_MARK = /(?<![.,]\d)(\d)(?:€| € ?)(\d\d)(?=$|\*| [a-z])/i;
const SPACED_DOLLAR = /\b(US|CA|C|CDN|AU|NZ|HK|MX) \$/;

const isSign = (text: string): boolean => currencyOfSign(text) !== null || isCurrency(text);

const stepsBetween = (a: Run, b: Run) => meeting(a.element, b.element).steps;

/** What goes between two neighbouring pieces of text if they are one price, else null. */
function joint(left: string, right: string): string | null {
  const tail = left.slice(-MAX_FIGURE_LENGTH);
  if (ENDS_IN_MARK.test(tail)) return CENTS.test(right) || /^[-–]$/.test(right) ? "" : null;
  if (ENDS_IN_WHOLE_UNITS.test(tail)) {
    if (CENTS.test(right)) return ",";
    if (MARKED_CENTS.test(right) || EURO_THEN_CENTS.test(right)) return "";
  }
  if (/^\d{1,5} ?€$/.test(left) && /^\d\d$/.test(right)) return "";
  if (isSign(left) && (/^[$¥]?\d/.test(right) || isSign(right))) return " ";
  return ENDS_IN_DIGIT.test(tail) && isSign(right.replace(/ ?\*$/, "")) ? " " : null;
}

/** In "2 $ 30" the sign goes with whichever figure is nearer in the tree. */
function signLeadsNext(line: Line, sign: Run, next: Run | undefined): boolean {
  if (!next || !isSign(sign.text) || !/^\d/.test(next.text)) return false;
  const lead = stepsBetween(sign, next) - stepsBetween(line, sign);
  return lead < 0 || (lead === 0 && !/^\d[\d.,' ]*$/.test(line.text));
}

function normalise(text: string): string {
  return text
    .normalize("NFKC")
    .replace(EURO_AS_MARK, "$1,$2 €")
    .replace(SPACED_DOLLAR, (_, country) => `${country}$`)
    .replace(/(\d[.,]) (\d\d)(?![\d.,])/, "$1$2");
}

/** Shops set a price's sign, units and cents in elements of their own. This puts them together again. */
export function joinPrices(runs: Run[]): Line[] {
  const lines: Line[] = [];
  runs.forEach((run, position) => {
    const line = lines.at(-1);
    const between = line ? joint(line.text, run.text) : null;
    const met = line && between !== null ? meeting(line.element, run.element) : null;
    // In a table's row, the figure after "$40" is a quantity, not its cents.
    const isNextColumn = between === "," && met?.element.localName === "tr";
    if (
      line &&
      met &&
      met.steps <= MAX_PART_STEPS &&
      !isNextColumn &&
      !signLeadsNext(line, run, runs[position + 1])
    ) {
      if (!/\d/.test(line.text)) line.lead = run.element;
      line.text += `${between}${run.text}`;
      line.element = met.element;
    } else {
      lines.push({ ...run, lead: run.element, position });
    }
  });
  return lines.map((line) => (/\d/.test(line.text) ? { ...line, text: normalise(line.text) } : line));
}
