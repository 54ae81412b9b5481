import { fold } from "@/lib/base/text";
import { findDates } from "@/lib/base/written-dates";
import { cellsOf, isItemTableHeader, type Line, withoutSpans } from "../text/lines";
import * as words from "../vocabulary/items";
import { AMOUNT } from "../vocabulary/labels";

const MAX_NAME_LENGTH = 250;
const MAX_LABEL_LENGTH = 32;
const MAX_OPTION_WORDS = 3;
const QUANTITY_ONLY = /^(?:[x×] ?\d{1,3}|\d{1,3} ?(?:[x×@]|st\.?|stk\.?|szt\.?|pcs?)?)$/;
/** After an amount, this makes the line a sentence. */
const GOES_ON = /^,? (?!each|per |ea\b|a month|inkl|incl|x\b)\p{Ll}{2,}[^|]*$/u;
const CODE = /^#?[A-Z\d-]{5,}$/;
const LABELLED_VALUE = /^[^:|]{1,25}:(?: |$)/;
const OWN_FIELD = /^[^\s:|]+(?: [^\s:|]+){0,2}:(?: |$)(.*)/;
/** "Item: ", "[商品] " or the first of two cells. */
const FIELD_NAME = /^[[【]?([^:|\]】]{2,20})(?::|[\]】]|(?= \| [^|]+$))(?: \|)? ?(?=\S)/;
/** A date further into a line than this is part of a name. */
const MAX_DATE_OFFSET = 11;
const SENTENCE = /^(?:\S+ ){5,}\S*[.!?]$|[!?]$|^[¡¿]/;

/** The line without its amounts. */
export const wordsIn = ({ text, amounts }: Line): string => withoutSpans(text, amounts);

export const optionsIn = (text: string): string[] => text.split(/ ?[/,·] ?/);

/** "Navy / M", or just "Navy". "Black Tea" is a product. */
export function isOptionList(folded: string): boolean {
  const options = optionsIn(folded);
  const isColor = (option: string) =>
    words.COLOR.test(option) && option.split(" ").length <= Math.min(options.length, 2);
  return (
    folded.length < MAX_LABEL_LENGTH &&
    options.every((option) => option.split(" ").length <= MAX_OPTION_WORDS) &&
    options.some((option) => words.CLOTHING_SIZE.test(option) || isColor(option))
  );
}

/** "Wood: Walnut", or "Your cost: $4.00". */
export function isField(line: Line): boolean {
  const value = OWN_FIELD.exec(wordsIn(line))?.[1];
  return value !== undefined && (line.amounts.length === 0 || !/\p{L}/u.test(value));
}

export const isSentence = ({ folded }: Line): boolean => SENTENCE.test(folded);

/** Says something about an item without naming it. */
export function isDetail(line: Line): boolean {
  const folded = fold(wordsIn(line)).replace(/^[\s|(*•-]+|[\s|):]+$/g, "");
  const [first = ""] = cellsOf(folded);
  return (
    !/\p{L}{2}/u.test(folded) ||
    (QUANTITY_ONLY.test(first) && cellsOf(folded).length === 1) ||
    words.COUNT_ALONE.test(folded) ||
    words.BY_WEIGHT.test(line.folded) ||
    words.QUANTITY_LABEL.exec(folded)?.index === 0 ||
    folded.startsWith("/") ||
    words.ITEM_CODE.test(folded) ||
    words.ITEM_DETAIL.test(folded) ||
    words.ITEM_PRICE.test(first.replace(/ +[x×] ?\d.*/, "")) ||
    words.UNIT_PRICE.exec(folded.replace(/^[\d\s@x×/]+/, ""))?.index === 0 ||
    Object.values(words.ATTRIBUTES).some((pattern) => pattern.exec(folded)?.index === 0) ||
    (line.amounts.length === 0 &&
      (isOptionList(folded) || words.QUANTITY_COLUMN.test(folded) || words.PACK_SIZE.test(folded)))
  );
}

export function isName(line: Line): boolean {
  const folded = fold(wordsIn(line))
    .replace(/[\s|]+$/, "")
    .replace(/ +/g, " ");
  const [date] = findDates(folded);
  const isButton = words.ACTION.test(folded) && folded.length < MAX_LABEL_LENGTH && line.amounts.length === 0;
  const isHeading =
    words.NOT_AN_ITEM.test(folded) ||
    (words.GREETING.test(folded) && line.amounts.length === 0) ||
    words.WEEKDAY_DATE.test(folded) ||
    AMOUNT.test(folded) ||
    words.NAME_COLUMN.test(folded) ||
    isItemTableHeader(folded);
  const isLabel =
    line.amounts.length === 0 &&
    (folded.endsWith(":") ||
      (LABELLED_VALUE.test(folded) && folded.length < MAX_LABEL_LENGTH && /\d/.test(folded)));
  const isStatement = SENTENCE.test(folded) && !folded.endsWith("...") && !line.text.includes(" | ");
  const isDate = date !== undefined && date.start <= MAX_DATE_OFFSET && line.amounts.length === 0;
  const isProse = line.amounts.some(
    ({ start, end }) =>
      GOES_ON.test(line.text.slice(end)) || words.BEFORE_OFFERED_PRICE.test(line.folded.slice(0, start)),
  );
  if (isProse || (CODE.test(line.text) && /\d/.test(line.text))) return false;
  return folded.length <= MAX_NAME_LENGTH && !isButton && !isHeading && !isLabel && !isStatement && !isDate;
}

/** "Item: Blue mug" names an item as a form does. */
export function withoutFieldName(line: Line): Line {
  const field = FIELD_NAME.exec(line.folded);
  const isPriceRow = field?.[0].includes(" |") && !field[0].includes(":") && line.amounts.length > 0;
  if (!field || isPriceRow || !words.NAME_COLUMN.test(field[1] ?? "")) return line;
  const cut = field[0].length;
  const amounts = line.amounts.map((amount) => ({
    ...amount,
    start: amount.start - cut,
    end: amount.end - cut,
  }));
  return { text: line.text.slice(cut), folded: line.folded.slice(cut), amounts };
}
