import type { PurchaseItem } from "../item";
import { cellsOf } from "../text/lines";
import { fold } from "../text/phrases";
import * as words from "../vocabulary/items";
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

const LEADING_COUNT = /^(\d{1,3}) ?(?:[x×](?![a-z\d])|×|st\b|stk\.?|szt\.?) ?/i;
const BARE_LEADING_COUNT =
  /^(\d\d?) (?!(?:pack|pcs?|oz|lb|kg|g|ml|l|in|inch|ft|months?|years?|days?|nights?|x)\b)(?=\S)/i;
const TRAILING_COUNT = /(?:(?<!\d) \(?[x×]| ?×) ?(\d{1,3})\)?$/i;
const BARE_TRAILING_COUNT = / (\d\d?)$/;
const COUNT_CELL =
  /^(?:[x×] ?)?(\d{1,3})(?:[.,]00?)? ?(?:[x×@]|st\.?|stk\.?|szt\.?|pcs?|kpl|ks|uds?\.?|un\.?|点|個)?$/i;
const MULTIPLIED = /[x×] ?(\d{1,3})[個点]? ?=/;
const PER_WEIGHT = /\/ ?(?:lb|kg|oz)\b/;
const PERIOD_SUFFIX = /\s\/ ?\p{L}+$/u;

function nameCellOf({ nameLine, columns }: ItemBlock): string {
  const cells = cellsOf(wordsIn(nameLine)).map((cell) => cell.trim());
  const isWords = (cell: string) =>
    /\p{L}{2}/u.test(cell) && !COUNT_CELL.test(cell) && words.QUANTITY_LABEL.exec(fold(cell))?.index !== 0;
  const isCode = (cell: string) => /^[A-Z\d_./-]+$/.test(cell) && /\d/.test(cell);
  const named = cells.filter((cell) => isWords(cell) && !isCode(cell));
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

export function draftOf(block: ItemBlock): Draft {
  const all = [block.nameLine, ...block.details];
  const written = nameCellOf(block)
    .replace(/^[*•·-] /, "")
    .replace(PERIOD_SUFFIX, "")
    .replace(/[\s:@–-]+$|\(\s*\)/g, "")
    .trim();
  const labelled = all
    .map(({ folded }) => (words.QUANTITY_LABEL.exec(folded) ?? MULTIPLIED.exec(folded))?.[1])
    .find(Boolean);
  const elsewhere = labelled ? Number(labelled) : countInCells(block);
  const endsInCount =
    block.nameLine.amounts.length > 0 &&
    cellsOf(block.nameLine.text).length === 1 &&
    block.columns.findIndex((heading) => words.QUANTITY_COLUMN.test(heading)) > 0;
  const bareCount = endsInCount ? BARE_TRAILING_COUNT : BARE_LEADING_COUNT;
  const counts = [LEADING_COUNT, TRAILING_COUNT, ...(elsewhere ? [] : [bareCount])];
  const inName = counts.map((pattern) => pattern.exec(written)).find(Boolean);
  const quantity = (elsewhere ?? Number(inName?.[1])) || 1;

  const prices = all.flatMap((line) =>
    line.amounts.filter(({ isNegative }) => !isNegative).map(({ mills }) => mills),
  );
  const unit =
    quantity > 1
      ? prices.find((one) => prices.some((sum) => one > 0 && isClose(one * quantity, sum)))
      : undefined;
  // The price of a kilo comes before the price of what was weighed.
  const isWeighed =
    block.nameLine.amounts.length === 0 && block.details.some(({ folded }) => PER_WEIGHT.test(folded));
  const name = inName
    ? written.slice(0, inName.index) + written.slice(inName.index + inName[0].length)
    : written;
  return {
    block,
    name: name.slice(0, words.QUANTITY_LABEL.exec(fold(name))?.index).replace(/[\s,(|-]+$/, "") || name,
    quantity,
    mills: unit ?? block.rows.at(isWeighed ? -1 : 0)?.amount.mills ?? null,
    isKnownUnitPrice:
      unit !== undefined || all.some(({ folded }) => words.UNIT_PRICE.test(folded) || folded.includes("@")),
  };
}

export function attributesOf({
  nameLine,
  details,
}: ItemBlock): Pick<PurchaseItem, "size" | "color" | "variant" | "notes"> {
  const labelled = (pattern: RegExp) =>
    [nameLine, ...details]
      .map(({ text, folded }) => {
        const span = pattern.exec(folded)?.indices?.[1];
        return (
          span &&
          text
            .slice(...span)
            .replace(/ \p{L}+ ?:.*/u, "")
            .trim()
        );
      })
      .find(Boolean) ?? null;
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
