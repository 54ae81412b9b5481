import { cellsOf, headingsOf, isItemTableHeader, type Line } from "../text/lines";
import * as words from "../vocabulary/items";
import { isDetail, isName, withoutFieldName } from "./item-lines";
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
  /** The mail calls it an item in so many words. */
  isLabelled: boolean;
}

const MAX_DETAIL_LINES = 6;
const SHOP_NAME = / (?:store|shop)$/;
const BRACKETED_PRICE = /^[^|\d]{1,40} \(\+?[^\p{L}()]{4,12}\)$/u;
const LEADING_COUNT = /^\d+ ?[x×]/;
const MAX_TITLE_LINES = 2;
const isPriced = (block: ItemBlock) => block.rows.length > 0;
const isCounted = ({ details }: ItemBlock) => details.some(({ folded }) => words.QUANTITY_LABEL.test(folded));

/** Of a title and the lines under it, the title is the name. A short line on top is a brand or a heading. */
function withTitleAsName(block: ItemBlock): ItemBlock {
  const { above, nameLine } = block;
  if (nameLine.amounts.length > 0 || above.length > MAX_TITLE_LINES || LEADING_COUNT.test(nameLine.folded))
    return block;
  const stack = [...above.filter(({ folded }) => !SHOP_NAME.test(folded)), nameLine];
  const title = stack.findIndex(
    ({ text }, at) => text.split(" ").length > 2 || text.length >= (stack[at + 1]?.text.length ?? 0),
  );
  return {
    ...block,
    nameLine: stack[title] ?? nameLine,
    details: [...stack.slice(title + 1), ...block.details],
  };
}

/** What a line does to the item that is open above it. */
function partOf(
  line: Line,
  row: Row | undefined,
  open: ItemBlock | null,
): "name" | "detail" | "aside" | "end" {
  const isAboutItem = isDetail(line);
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

function linesAbove(open: ItemBlock | null): Line[] {
  const isBare = open && !isPriced(open) && open.details.length === 0;
  return isBare ? [...open.above, open.nameLine].slice(-MAX_TITLE_LINES - 1) : [];
}

/** A quantity under a description belongs to the priced line above that, not to an item with no price. */
function withStrayCounts(blocks: ItemBlock[]): ItemBlock[] {
  const joined: ItemBlock[] = [];
  for (const block of blocks) {
    const last = joined.at(-1);
    const isStray =
      last !== undefined &&
      last.nameLine.amounts.length > 0 &&
      !isCounted(last) &&
      !isPriced(block) &&
      !block.isLabelled &&
      block.index - last.index <= MAX_DETAIL_LINES;
    if (isStray) joined.splice(-1, 1, { ...last, details: [...last.details, ...block.details] });
    else joined.push(block);
  }
  return joined;
}

/** Splits the lines into blocks, and keeps those that have a price, a quantity or an item's label. */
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
    const part = partOf(line, row, open);
    if (part === "end") open = null;
    if (part === "detail" && open && open.details.length < MAX_DETAIL_LINES) {
      open.details.push(line);
      open.rows.push(...prices);
    }
    if (part === "name") {
      const isLabelled = line !== written;
      open = {
        nameLine: line,
        index,
        details: [],
        above: isLabelled ? [] : linesAbove(open),
        rows: prices,
        columns,
        isLabelled,
      };
      blocks.push(open);
    }
  }
  const items = blocks.filter((block) => isPriced(block) || isCounted(block) || block.isLabelled);
  if (items.length === 0) return blocks.filter(({ nameLine }) => LEADING_COUNT.test(nameLine.folded));
  return withStrayCounts(items).map(withTitleAsName);
}
