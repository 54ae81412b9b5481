import { decimalsOf, type Money } from "@/lib/base/money";
import { type Amount, findAmounts, withPlainAmounts } from "./amounts";
import { withoutPeriods } from "./periods";

/** An amount, with the words of its sentence that are about it and not about another amount. */
export interface Figure {
  money: Money;
  hasCurrency: boolean;
  before: string;
  after: string;
  /** The first of "$40 of $200" or "$40 / $200". */
  isPartOfNext: boolean;
}

const SEPARATOR = /[,;(]|\s[-–—/·•|]\s|\s(?:and|but|plus|while|with|leaving|so|of which)\s/gi;
const STRONG_SEPARATOR = /^[,;]|[·•|]|but|while|of which/i;
const LEADS_TO_AMOUNT =
  /^\s*(?:(?:and|about|around|roughly|maybe|another|up to|only|just|then|max|at most|no more than|under|~)\s*)*$/i;
const NAMES_ITS_SUBJECT_AFTER = /^\s*(?:\w+ )?(?:on|for|in|to|at)\b/i;
const READS_AS_MONEY =
  /¤(?: ?\/| (?:a|per|on|for|gone|spent|used|saved)\b)|(?:\b(?:is|it's|at|to|under|within)|:) ¤(?:[,;]| and |$)/;
/** Beside a sum, a bare number under this is how often: "2 a month, $50 in all". */
const SMALLEST_BARE_SUM = 10;
const PART_OF = /^\s*(?:(?:spent|saved|used) )?(?:\/|of|out of)(?: my| the| an?)?\s*$/i;

/** Where the words between two amounts stop being about the first. */
function splitPoint(gap: string): number {
  const all = [...gap.matchAll(SEPARATOR)];
  // In "rent ($900) and bills ($200)", the bracket only holds the next amount.
  const separators = all.length > 1 && gap.endsWith("(") ? all.slice(0, -1) : all;
  const last = separators.at(-1);
  if (!last) return NAMES_ITS_SUBJECT_AFTER.test(withoutPeriods(gap)) ? gap.length : 0;
  if (LEADS_TO_AMOUNT.test(gap.slice(last.index + last[0].length))) return last.index;
  const isOutsideBrackets = ({ index }: RegExpExecArray) => !/\([^)]*$/.test(gap.slice(0, index));
  const outside = separators.filter(isOutsideBrackets);
  return (outside.find(([mark]) => STRONG_SEPARATOR.test(mark)) ?? outside[0] ?? last).index;
}

function readsAsMoney({ money, start, end }: Amount, text: string): boolean {
  const isLarge = money.minor >= SMALLEST_BARE_SUM * 10 ** decimalsOf(money.currency);
  return isLarge && READS_AS_MONEY.test(`${text.slice(0, start)}¤${text.slice(end)}`);
}

export function figuresOf(sentence: string, currency: string): Figure[] {
  const text = withPlainAmounts(sentence);
  const found = findAmounts(text, currency);
  // Beside "$200", a bare number is more likely a count than money.
  const amounts = found.some((amount) => amount.hasCurrency)
    ? found.filter((amount) => amount.hasCurrency || readsAsMoney(amount, text))
    : found;

  let from = 0;
  return amounts.map(({ money, hasCurrency, start, end }, index) => {
    const next = amounts[index + 1];
    const gap = text.slice(end, next?.start);
    const isPartOfNext = next !== undefined && PART_OF.test(gap);
    const cut = next && !isPartOfNext ? splitPoint(gap) : gap.length;
    const before = text.slice(from, start).replace(/^[\s,;(]+/, "");
    from = end + cut;
    return { money, hasCurrency, before, after: gap.slice(0, cut), isPartOfNext };
  });
}

/** The figure's clause, with "¤" where the amount stood. */
export const clauseOf = ({ before, after }: Figure): string => `${before}¤${after}`;
