import { fold } from "@/lib/base/text";
import type { PurchaseItem } from "@/lib/catalog/item";
import { cellsOf, type Line, says } from "../text/lines";
import * as words from "../vocabulary/items";
import { FEE } from "../vocabulary/labels";
import { isClose } from "./arithmetic";
import type { ItemBlock } from "./item-blocks";
import { isOptionList, optionsIn, wordsIn } from "./item-lines";

export interface Draft {
  block: ItemBlock;
  name: string;
  quantity: number;
  /** The price as printed, which may be for one or for all. */
  mills: number | null;
  isKnownUnitPrice: boolean;
}

const LEADING_COUNT = /^(\d{1,3}) ?(?:[x×](?![a-z\d])|×|of:|st\b|stk\.?|szt\.?) ?/i;
const BARE_LEADING_COUNT =
  /^(\d\d?) (?!(?:pack|pcs?|oz|lb|kg|g|ml|l|in|inch|ft|months?|years?|days?|nights?|x)\b)(?=\S)/i;
const TRAILING_COUNT = /(?:(?<!\d) \(?[x×]| ?×) ?(\d{1,3})\)?$/i;
/** "Eye Drops, 2 @", once its price is taken out. */
const COUNT_AT_END = /[,-]? (\d{1,3}) ?@$/;
const BARE_TRAILING_COUNT = / (\d\d?)$/;
const COUNT_CELL =
  /^(?:[x×] ?)?(\d{1,3})(?:[.,]00?)? ?(?:[x×@]|st\.?|stk\.?|szt\.?|pcs?|kpl|ks|uds?\.?|un\.?|点|個)?$/i;
const MULTIPLIED = /[x×] ?(\d{1,3})[個点]? ?=/;
const PER_WEIGHT = /\/ ?(?:lb|kg|oz)\b/;
const NEXT_FIELD = / \p{L}+ ?:.*/u;
const PERIOD_SUFFIX = /\s\/ ?\p{L}+$/u;

function nameCellOf({ nameLine, columns }: ItemBlock): string {
  const cells = cellsOf(wordsIn(nameLine)).map((cell) => cell.trim());
  const isWords = (cell: string) =>
    /\p{L}{2}/u.test(cell) && !COUNT_CELL.test(cell) && words.QUANTITY_LABEL.exec(fold(cell))?.index !== 0;
  const isCode = (cell: string) => /^[A-Z\d_./-]+$/.test(cell) && /\d/.test(cell);
  const named = cells.filter(
    (cell, at) => isWords(cell) && !isCode(cell) && (at === 0 || !words.ITEM_CODE.test(fold(cell))),
  );
  const underHeading =
    cells.length === columns.length && cells[columns.findIndex((heading) => words.NAME_COLUMN.test(heading))];
  if (underHeading && named.includes(underHeading)) return underHeading;
  const counted = named.find((cell) => LEADING_COUNT.test(cell));
  if (counted) return counted;
  return named.join(" | ") || (cells.find(isWords) ?? "");
}

function countInCells({ nameLine, details, columns }: ItemBlock): number | undefined {
  const cells = cellsOf(nameLine.text);
  const column = columns.findIndex((heading) => words.QUANTITY_COLUMN.test(heading));
  // Counted from the right, because the picture's cell is often missing on the left.
  const underHeading = column < 0 ? undefined : cells.at(column - columns.length);
  const others = [nameLine, ...details].flatMap((line) => cellsOf(wordsIn(line)).toReversed());
  const count = [underHeading ?? "", ...others]
    .map((cell) => COUNT_CELL.exec(cell.trim())?.[1])
    .find(Boolean);
  return count ? Number(count) : undefined;
}

/** A count may be labelled, stand in a cell of its own, or be written into the name, which then loses it. */
function nameAndQuantity(block: ItemBlock): Pick<Draft, "name" | "quantity"> {
  const { nameLine, details, columns } = block;
  const written = (block.title ?? nameCellOf(block))
    .replace(/^(?:[*•·-]|\d\d?[.)]) /, "")
    .replace(PERIOD_SUFFIX, "")
    .replace(COUNT_AT_END, " ×$1")
    .replace(/[\s:@–-]+$|\(\s*\)/g, "")
    .trim();
  const labelled = [nameLine, ...details]
    .flatMap(({ folded }) =>
      [words.QUANTITY_LABEL, MULTIPLIED, words.COUNT_ALONE].map((count) => count.exec(folded)),
    )
    .flatMap((match) => match?.slice(1) ?? [])
    .find(Boolean);
  const elsewhere = labelled ? Number(labelled) : countInCells(block);
  const endsInCount =
    nameLine.amounts.length > 0 &&
    cellsOf(nameLine.text).length === 1 &&
    columns.findIndex((heading) => words.QUANTITY_COLUMN.test(heading)) > 0;
  const bareCount = endsInCount ? BARE_TRAILING_COUNT : BARE_LEADING_COUNT;
  const count = [LEADING_COUNT, TRAILING_COUNT, ...(elsewhere ? [] : [bareCount])].find((pattern) =>
    pattern.test(written),
  );
  const name = count ? written.replace(count, "") : written;
  return {
    name: name.slice(0, words.QUANTITY_LABEL.exec(fold(name))?.index).replace(/[\s,(|-]+$/, "") || name,
    quantity: (elsewhere ?? Number(count?.exec(written)?.[1])) || 1,
  };
}

function priceOf(
  { nameLine, details, rows, columns }: ItemBlock,
  quantity: number,
): Pick<Draft, "mills" | "isKnownUnitPrice"> {
  const lines = [nameLine, ...details];
  const prices = lines.flatMap(({ amounts }) =>
    amounts.filter(({ isNegative }) => !isNegative).map(({ mills }) => mills),
  );
  const unit = prices.find(
    (one) => quantity > 1 && one > 0 && prices.some((sum) => isClose(one * quantity, sum)),
  );
  if (unit) return { mills: unit, isKnownUnitPrice: true };
  // The last column then has the postage in it.
  const hasPostage = nameLine.amounts.length > 2 && columns.some((heading) => FEE.test(heading));
  if (hasPostage) return { mills: prices[0] ?? null, isKnownUnitPrice: true };
  // The price of a kilo comes before the price of what was weighed.
  const isWeighed =
    nameLine.amounts.length === 0 && (says(PER_WEIGHT, details) || says(words.BY_WEIGHT, details));
  return {
    mills: rows.at(isWeighed ? -1 : 0)?.amount.mills ?? null,
    isKnownUnitPrice: says(words.UNIT_PRICE, lines) || says(/@/, lines),
  };
}

export function draftOf(block: ItemBlock): Draft {
  const { name, quantity } = nameAndQuantity(block);
  return { block, name, quantity, ...priceOf(block, quantity) };
}

function valueLabelled(pattern: RegExp, { text, folded }: Line): string | undefined {
  const span = pattern.exec(folded)?.indices?.[1];
  return (
    span &&
    text
      .slice(...span)
      .replace(NEXT_FIELD, "")
      .trim()
  );
}

type Attributes = Pick<PurchaseItem, "size" | "color" | "variant" | "notes">;

export function attributesOf({ nameLine, details }: ItemBlock): Attributes {
  const labelled = (pattern: RegExp) =>
    [nameLine, ...details].map((line) => valueLabelled(pattern, line)).find(Boolean) ?? null;
  const optionLine = details.find(
    ({ folded, amounts }) =>
      amounts.length === 0 && !folded.includes(":") && isOptionList(folded) && /\p{L}/u.test(folded),
  );
  const options = optionLine ? optionsIn(optionLine.text) : [];
  const size = options.find((option) => words.CLOTHING_SIZE.test(fold(option)));
  const color = options.find((option) => words.COLOR.test(fold(option)));
  return {
    size: labelled(words.ATTRIBUTES.size) ?? size ?? null,
    color: labelled(words.ATTRIBUTES.color) ?? color ?? null,
    variant:
      labelled(words.ATTRIBUTES.variant) ??
      (options.filter((option) => option !== size && option !== color).join(" / ") || null),
    notes: labelled(words.ATTRIBUTES.notes),
  };
}
