import { cellsOf, headingsOf, isItemTableHeader, type Line, toLine } from "../text/lines";
import * as words from "../vocabulary/items";
import { isDetail, isField, isName, isSentence, withoutFieldName } from "./item-lines";
import type { Row } from "./rows";

/** The lines about one item: its name, then whatever follows before the next item's name. */
export interface ItemBlock {
  nameLine: Line;
  index: number;
  details: Line[];
  /** Its name, where that is not the one on `nameLine`. */
  title?: string;
  /** Nothing parts it from the block above. */
  followsOn: boolean;
  /** The rows that price it. Empty when the mail lists the item with no price. */
  rows: Row[];
  /** The cells of the table header above it, folded. */
  columns: string[];
  /** The mail calls it an item in so many words. */
  isLabelled: boolean;
}

const MAX_DETAIL_LINES = 10;
const BRACKETED_PRICE = /^[^|\d]{1,40} \(\+?[^\p{L}()]{4,12}\)$/u;

export const isPriced = (block: ItemBlock): boolean => block.rows.length > 0;
export const isCounted = ({ details }: ItemBlock): boolean =>
  details.some(({ folded }) => words.QUANTITY_LABEL.test(folded) || words.COUNT_ALONE.test(folded));

const isCode = ({ folded }: Line) => /^(?:id|code|no\.?): [\w-]*\d[\w-]*$/.test(folded);

/** Sellers make up their own fields, as in "Wood: Walnut". Among an item's other fields, that is no title. */
const isOwnField = (line: Line, open: ItemBlock | null) =>
  open !== null && !isPriced(open) && isField(line) && (open.details.length > 0 || isCode(line));

/** A sentence between a name and its fields describes the item. */
const describesItem = (line: Line, next: Line | undefined, open: ItemBlock | null) =>
  open !== null &&
  !isPriced(open) &&
  open.details.length === 0 &&
  line.amounts.length === 0 &&
  isSentence(line) &&
  next !== undefined &&
  [words.ITEM_CODE, words.QUANTITY_LABEL].some((field) => field.test(next.folded));

/** A title may end as a sentence does. A product's code under it shows what it is. */
const isExclaimedTitle = ({ text, amounts }: Line, next: Line | undefined) =>
  amounts.length === 0 &&
  /^\S.*\b\p{Lu}\S*[!?]$/u.test(text) &&
  isName(toLine(text.replace(/[!?]/g, ""))) &&
  words.ITEM_CODE.test(next?.folded ?? "");

/** What a line does to the item that is open above it. */
function partOf(
  line: Line,
  row: Row | undefined,
  open: ItemBlock | null,
): "name" | "detail" | "aside" | "end" {
  const isAboutItem = isDetail(line) || isOwnField(line, open);
  if (open && row && words.FORMER_PRICE.test(row.label)) return "aside";
  // What an insurer pays stands between a medicine and its price.
  if (open && !isPriced(open) && open.details.length > 0 && row?.amount.isNegative) return "aside";
  // "Large ($0.75)" is inside the price above, and "Qty | Price" heads the figures of the item above.
  if (row?.role === "discount" || (open && isPriced(open) && BRACKETED_PRICE.test(line.text) && row))
    return "aside";
  if (isItemTableHeader(line.folded) && !headingsOf(line.folded).some((cell) => words.NAME_COLUMN.test(cell)))
    return open && !isPriced(open) && open.details.length > 0 ? "aside" : "end";
  if (row?.role === "amount" || row?.role === "aside")
    return isAboutItem && open && !isPriced(open) ? "detail" : "end";
  if (row && row.role !== "unknown") return "end";
  if (isAboutItem) return "detail";
  // A free option, such as a sauce, has no column of its own.
  if (row?.amount.mills === 0 && cellsOf(line.text).length === 1) return "aside";
  const hasLoosePrice = row ? row.amount.isNegative : line.amounts.length > 0;
  return isName(line) && !hasLoosePrice ? "name" : "end";
}

/** Splits the lines into blocks, one for each line that may name something. */
export function findItemBlocks(lines: Line[], rows: Row[]): ItemBlock[] {
  const rowAt = new Map(rows.map((row) => [row.index, row]));
  const blocks: ItemBlock[] = [];
  let open: ItemBlock | null = null;
  let columns: string[] = [];
  for (const [index, written] of lines.entries()) {
    const isHeader = isItemTableHeader(written.folded);
    const line = isHeader ? written : withoutFieldName(written);
    const row = rowAt.get(index);
    const prices = row && !row.amount.isNegative && row.role !== "aside" ? [row] : [];
    if (isHeader) columns = headingsOf(line.folded);
    const next = lines[index + 1];
    const placed = describesItem(line, next, open) ? "aside" : partOf(line, row, open);
    const part = placed === "end" && isExclaimedTitle(line, next) ? "name" : placed;
    if (part === "end") open = null;
    if (part === "detail" && open && open.details.length < MAX_DETAIL_LINES) {
      open.details.push(line);
      open.rows.push(...prices);
    }
    if (part === "name") {
      open = {
        nameLine: line,
        index,
        details: [],
        followsOn: open !== null,
        rows: prices,
        columns,
        isLabelled: line !== written,
      };
      blocks.push(open);
    }
  }
  return blocks;
}
