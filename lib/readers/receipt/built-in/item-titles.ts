import { squash } from "@/lib/base/text";
import { classifyProduct } from "@/lib/catalog/products/classify";
import { isEdible } from "@/lib/catalog/products/head-noun";
import { cellsOf, type Line, says } from "../text/lines";
import { ITEM_CODE } from "../vocabulary/items";
import { isClose } from "./arithmetic";
import { type ItemBlock, isCounted, isPriced } from "./item-blocks";
import { wordsIn } from "./item-lines";
import { draftOf } from "./read-item";

const SHOP_NAME = / (?:store|shop)$/;
const LEADING_COUNT = /^\d+ ?[x×]/;
const MAX_TITLE_LINES = 2;
/** How many lines of badges and options may part a title from its price. */
const MAX_REMARKS = 4;
const MAX_REMARK_WORDS = 3;
const MIN_PICTURE_LABEL = 8;

const textOf = (line: Line) => cellsOf(wordsIn(line)).find((cell) => /\p{L}{2}/u.test(cell)) ?? "";
const wordsOfName = (line: Line) => textOf(line).match(/\p{L}[\p{L}\d'’-]+/gu) ?? [];
const isItem = (block: ItemBlock) => isPriced(block) || isCounted(block) || block.isLabelled;

/** Of a title and the lines under it, the title is the name. A short line on top is a brand or a heading. */
function withTitleAsName(block: ItemBlock, before: ItemBlock[], timesOf: (line: Line) => number): ItemBlock {
  const { nameLine } = block;
  const above = before.slice(before.findLastIndex(({ details }) => details.length > 0) + 1);
  if (nameLine.amounts.length > 0 || above.length > MAX_TITLE_LINES || LEADING_COUNT.test(nameLine.folded))
    return block;
  // A line that comes with every item, as "Ready today" does, names none.
  const mayBeTitle = (line: Line) => !SHOP_NAME.test(line.folded) && timesOf(line) <= timesOf(nameLine);
  const stack = [...above.map((each) => each.nameLine).filter(mayBeTitle), nameLine];
  const title = stack.findIndex(
    ({ text }, at) =>
      text.replace(" & ", " ").split(" ").length > 2 || text.length >= (stack[at + 1]?.text.length ?? 0),
  );
  return {
    ...block,
    nameLine: stack[title] ?? nameLine,
    details: [...stack.slice(title + 1), ...block.details],
  };
}

/** A badge, a brand or an option: a few words that name no product. */
const isRemark = (line: Line) =>
  wordsOfName(line).length <= MAX_REMARK_WORDS && !classifyProduct(textOf(line));

/** What stands under a dish is its ingredients, so food is never taken for the title. */
function readsAsTitle(line: Line): boolean {
  const words = wordsOfName(line);
  const isCapitalised = words.filter((word) => /^\p{Lu}/u.test(word)).length * 3 >= words.length;
  const product = words.length > 1 && isCapitalised ? classifyProduct(textOf(line)) : null;
  return product !== null && !isEdible(product);
}

/** A brand in capitals, then a longer line with a product's code under it. */
function titleUnderBrand({ nameLine, index }: ItemBlock, [next]: ItemBlock[]): Line | undefined {
  const brand = textOf(nameLine);
  if (next?.index !== index + 1 || /\p{Ll}/u.test(brand) || !says(ITEM_CODE, next.details)) return undefined;
  return /\p{Ll}/u.test(next.nameLine.text) && next.nameLine.text.length > brand.length
    ? next.nameLine
    : undefined;
}

/** The line nearest to a price is not always the name. A picture's label, or a product's noun, shows which is. */
function withBestTitle(block: ItemBlock, nearby: ItemBlock[], pictured: Set<string>): ItemBlock {
  const isPictured = (line: Line) => pictured.has(squash(textOf(line)));
  if (nearby.length === 0 || block.isLabelled || isPictured(block.nameLine)) return block;
  const lines = nearby.map(({ nameLine }) => nameLine);
  const hasFields = [block, ...nearby].some(({ details }) => details.length > 0);
  const title =
    lines.find(isPictured) ??
    (hasFields && isRemark(block.nameLine)
      ? (lines.find(readsAsTitle) ?? titleUnderBrand(block, nearby))
      : undefined);
  if (!title) return block;
  const below = nearby.find(({ nameLine, index }) => nameLine === title && index > block.index);
  return {
    ...block,
    title: textOf(title),
    details: [...new Set([...block.details, ...(below?.details ?? [])])],
  };
}

/** The blocks beside an item that are no items themselves, nearest first. */
function remarksBeside(blocks: ItemBlock[], at: number, step: 1 | -1): ItemBlock[] {
  const remarks: ItemBlock[] = [];
  for (let next = at + step; remarks.length < MAX_REMARKS; next += step) {
    const block = blocks[next];
    if (!block || isItem(block) || !blocks[Math.max(next, next - step)]?.followsOn) break;
    remarks.push(block);
  }
  return remarks;
}

/** A cell of several lines gives its first beside the price. The count and the price of one come further down. */
function continues(block: ItemBlock, last: ItemBlock): boolean {
  if (!isPriced(last) || isCounted(last) || block.isLabelled) return false;
  if (!isPriced(block)) return block.index - last.index <= MAX_REMARKS + MAX_TITLE_LINES;
  if (last.nameLine.amounts.length === 0 || block.nameLine.amounts.length > 0) return false;
  if (!block.followsOn || last.rows.length > 1) return false;
  const { mills, quantity } = draftOf(block);
  return isClose((mills ?? 0) * quantity, last.rows[0]?.amount.mills ?? 0);
}

/** Keeps the blocks that have a price, a quantity or an item's label, each under its title. */
export function itemsAmong(blocks: ItemBlock[], imageLabels: string[]): ItemBlock[] {
  const pictured = new Set(imageLabels.map(squash).filter(({ length }) => length >= MIN_PICTURE_LABEL));
  const counts = new Map<string, number>();
  for (const { nameLine } of blocks) counts.set(nameLine.text, (counts.get(nameLine.text) ?? 0) + 1);
  const timesOf = ({ text }: Line) => counts.get(text) ?? 0;
  const items: ItemBlock[] = [];
  for (const [at, block] of blocks.entries()) {
    if (!isItem(block)) continue;
    const last = items.at(-1);
    const before = block.isLabelled ? [] : remarksBeside(blocks, at, -1).toReversed();
    if (last && continues(block, last)) {
      const joined = { ...last, details: [...last.details, ...block.details] };
      items.splice(-1, 1, withBestTitle(joined, [...before, block], pictured));
    } else if (block.nameLine.amounts.length > 0) {
      items.push(withBestTitle(block, remarksBeside(blocks, at, 1), pictured));
    } else
      items.push(
        withBestTitle(withTitleAsName(block, before, timesOf), [...before, block].toReversed(), pictured),
      );
  }
  return items.length > 0 ? items : blocks.filter(({ nameLine }) => LEADING_COUNT.test(nameLine.folded));
}
