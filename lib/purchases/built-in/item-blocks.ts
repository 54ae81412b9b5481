import { findDates } from "../text/dates";
import { cellsOf, isItemTableHeader, type Line } from "../text/lines";
import { fold } from "../text/phrases";
import * as words from "../vocabulary/items";
import type { Row } from "./rows";

/** The lines about one item: its name, then whatever follows before the next item's name. */
export interface ItemBlock {
  nameLine: Line;
  index: number;
  details: Line[];
  /** Lines that might be the name instead: those directly above it that name something too. */
  above: Line[];
  /** The rows that price it. Empty when the mail lists the item with no price. */
  rows: Row[];
  /** The cells of the table header above it, folded. */
  columns: string[];
}

const MAX_DETAIL_LINES = 6;
const MAX_TITLE_LINES = 2;
const MAX_NAME_LENGTH = 250;
const QUANTITY_ONLY = /^(?:[x×] ?\d{1,3}|\d{1,3} ?(?:[x×@]|st\.?|stk\.?|szt\.?|pcs?)?)$/;
/** After an amount, this makes the line a sentence. */
const GOES_ON = /^ (?!each|per |ea\b|a month|inkl|incl|x\b)\p{Ll}{2,}[^|]*$/u;
const CODE = /^#?[A-Z\d-]{5,}$/;
const LABELLED_VALUE = /^[^:|]{1,25}:(?: |$)/;
const SENTENCE = /^(?:\S+ ){5,}\S*[.!?]$|[!?]$/;

/** The line without its amounts. */
export function wordsIn({ text, amounts }: Line): string {
  return amounts.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text);
}

export const isOptionList = (folded: string): boolean =>
  folded.length < 40 &&
  folded
    .split(/ ?[/,·] ?/)
    .some(
      (part) =>
        words.CLOTHING_SIZE.test(part) ||
        (words.COLOR.test(part) &&
          part.split(" ").length <= 2 &&
          folded.split(" ").length <= 5 &&
          /[/,·]|^\S+$/.test(folded)),
    );

/** Says something about an item without naming it. */
function isDetail(line: Line): boolean {
  const folded = fold(wordsIn(line)).replace(/^[\s|(*•-]+|[\s|):]+$/g, "");
  const [first = ""] = cellsOf(folded);
  return (
    !/\p{L}{2}/u.test(folded) ||
    (QUANTITY_ONLY.test(first) && cellsOf(folded).length === 1) ||
    words.QUANTITY_LABEL.exec(folded)?.index === 0 ||
    words.ITEM_DETAIL.test(folded) ||
    words.ITEM_PRICE.test(first.replace(/ +[x×] ?\d.*/, "")) ||
    words.UNIT_PRICE.exec(folded.replace(/^[\d\s@x×/]+/, ""))?.index === 0 ||
    Object.values(words.ATTRIBUTES).some((pattern) => pattern.exec(folded)?.index === 0) ||
    (line.amounts.length === 0 && (isOptionList(folded) || words.QUANTITY_COLUMN.test(folded)))
  );
}

function isName(line: Line): boolean {
  const folded = fold(wordsIn(line)).replace(/[\s|]+$/, "");
  const [date] = findDates(folded);
  const isButton = words.ACTION.test(folded) && folded.length < 30 && line.amounts.length === 0;
  const isHeading =
    words.NOT_AN_ITEM.test(folded) || words.NAME_COLUMN.test(folded) || isItemTableHeader(folded);
  const isField =
    line.amounts.length === 0 &&
    (folded.endsWith(":") || (LABELLED_VALUE.test(folded) && folded.length < 30 && /\d/.test(folded)));
  const isSentence = SENTENCE.test(folded) && !folded.endsWith("...") && !line.text.includes(" | ");
  const isDate = date !== undefined && date.start < 12 && line.amounts.length === 0;
  const isProse = line.amounts.some(({ end }) => GOES_ON.test(line.text.slice(end)));
  if (isProse || (CODE.test(line.text) && /\d/.test(line.text))) return false;
  return folded.length <= MAX_NAME_LENGTH && !isButton && !isHeading && !isField && !isSentence && !isDate;
}

const isPriced = (block: ItemBlock) => block.rows.length > 0;
const isCounted = ({ details }: ItemBlock) => details.some(({ folded }) => words.QUANTITY_LABEL.test(folded));

/** "Item: Blue mug" names an item as a form does. */
function withoutFieldName(line: Line): Line {
  const field = /^[[【]?([^:|\]】]{2,20})(?::|[\]】])(?: \|)? ?(?=\S)/.exec(line.folded);
  if (!field || !words.NAME_COLUMN.test(field[1] ?? "")) return line;
  const cut = field[0].length;
  const amounts = line.amounts.map((amount) => ({
    ...amount,
    start: amount.start - cut,
    end: amount.end - cut,
  }));
  return { text: line.text.slice(cut), folded: line.folded.slice(cut), amounts };
}

/** Of a title and the lines under it, the title is the name. A short line on top is a brand or a heading. */
function withTitleAsName(block: ItemBlock): ItemBlock {
  const { above, nameLine } = block;
  if (nameLine.amounts.length > 0 || above.length > MAX_TITLE_LINES || /^\d+ ?[x×]/.test(nameLine.folded))
    return block;
  const stack = [...above, nameLine];
  const title = stack.findIndex(
    ({ text }, at) => text.split(" ").length > 2 || text.length >= (stack[at + 1]?.text.length ?? 0),
  );
  return {
    ...block,
    nameLine: stack[title] ?? nameLine,
    details: [...stack.slice(title + 1), ...block.details],
  };
}

/** Splits the lines into blocks, and keeps those that have a price or a quantity. */
export function findItemBlocks(lines: Line[], rows: Row[]): ItemBlock[] {
  const rowAt = new Map(rows.map((row) => [row.index, row]));
  const blocks: ItemBlock[] = [];
  let open: ItemBlock | null = null;
  let columns: string[] = [];
  for (const [index, written] of lines.entries()) {
    const line = withoutFieldName(written);
    const row = rowAt.get(index);
    const isItemPrice =
      row &&
      (row.role === "unknown" ||
        (row.role === "amount" && isDetail(line) && open !== null && !isPriced(open)));
    if (isItemTableHeader(line.folded)) columns = cellsOf(line.folded);
    if (
      row &&
      !isItemPrice &&
      !(open && isDetail(line) && /\p{L}/u.test(wordsIn(line)) && row.role === "aside")
    ) {
      if (row.role !== "discount") open = null;
    } else if (isDetail(line)) {
      if (!open || open.details.length >= MAX_DETAIL_LINES) continue;
      open.details.push(line);
      if (row && isItemPrice && !row.amount.isNegative) open.rows.push(row);
    } else if (isName(line) && !row?.amount.isNegative && (row || line.amounts.length === 0)) {
      const above: Line[] =
        open && !isPriced(open) && open.details.length === 0 ? [...open.above, open.nameLine].slice(-4) : [];
      open = { nameLine: line, index, details: [], above, rows: row ? [row] : [], columns };
      blocks.push(open);
    } else open = null;
  }
  return blocks.filter((block) => isPriced(block) || isCounted(block)).map(withTitleAsName);
}
