import type { PurchaseItem } from "../item";
import { millsToDecimal } from "../text/amounts";
import { cellsOf, type Line } from "../text/lines";
import { fold } from "../text/phrases";
import * as words from "../vocabulary/items";
import { isClose } from "./arithmetic";
import { findItemBlocks, type ItemBlock, isOptionList, wordsIn } from "./item-blocks";
import { isSum, mayNameAProduct, type Row } from "./rows";

interface Draft {
  block: ItemBlock;
  name: string;
  quantity: number;
  /** The price as printed, which may be for one or for all. */
  mills: number | null;
  isKnownUnitPrice: boolean;
}

const MAX_ITEMS = 200;
const LEADING_COUNT = /^(\d{1,3}) ?(?:[x×](?![a-z\d])|×|st\b|stk\.?|szt\.?) ?/i;
const BARE_LEADING_COUNT =
  /^(\d\d?) (?!(?:pack|pcs?|oz|lb|kg|g|ml|l|in|inch|ft|months?|years?|days?|nights?|x)\b)(?=\S)/i;
const TRAILING_COUNT = /(?:(?<!\d) \(?[x×]| ?×) ?(\d{1,3})\)?$/i;
const COUNT_CELL =
  /^(?:[x×] ?)?(\d{1,3})(?:[.,]00?)? ?(?:[x×@]|st\.?|stk\.?|szt\.?|pcs?|kpl|ks|uds?\.?|un\.?|点|個)?$/i;
const MULTIPLIED = /[x×] ?(\d{1,3})[個点]? ?=/;
const PERIOD_SUFFIX = /\s\/ ?\p{L}+$/u;

function nameCellOf({ nameLine }: ItemBlock): string {
  const cells = cellsOf(wordsIn(nameLine)).map((cell) => cell.trim());
  const isWords = (cell: string) =>
    /\p{L}{2}/u.test(cell) && !COUNT_CELL.test(cell) && words.QUANTITY_LABEL.exec(fold(cell))?.index !== 0;
  const isCode = (cell: string) => /^[A-Z\d_./-]+$/.test(cell) && /\d/.test(cell);
  const named = cells.filter((cell) => isWords(cell) && !isCode(cell));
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

function draftOf(block: ItemBlock): Draft {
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
  const counts = [LEADING_COUNT, TRAILING_COUNT, ...(elsewhere ? [] : [BARE_LEADING_COUNT])];
  const inName = counts.map((pattern) => pattern.exec(written)).find(Boolean);
  const quantity = (elsewhere ?? Number(inName?.[1])) || 1;

  const prices = all.flatMap((line) =>
    line.amounts.filter(({ isNegative }) => !isNegative).map(({ mills }) => mills),
  );
  const unit =
    quantity > 1
      ? prices.find((one) => prices.some((sum) => one > 0 && isClose(one * quantity, sum)))
      : undefined;
  const name = inName ? written.replace(inName[0], "") : written;
  return {
    block,
    name: name.slice(0, words.QUANTITY_LABEL.exec(fold(name))?.index).replace(/[\s,(|-]+$/, "") || name,
    quantity,
    mills: unit ?? block.rows[0]?.amount.mills ?? null,
    isKnownUnitPrice:
      unit !== undefined || all.some(({ folded }) => words.UNIT_PRICE.test(folded) || folded.includes("@")),
  };
}

const costOf = (draft: Draft, perUnit: boolean) =>
  (draft.mills ?? 0) * (perUnit || draft.isKnownUnitPrice ? draft.quantity : 1);

/** The longest unbroken run of items that adds up to one of the mail's own sums. */
function runThatAddsUp(drafts: Draft[], sums: number[]): { run: Draft[]; perUnit: boolean } | null {
  for (let length = drafts.length; length > 0; length--) {
    for (let start = 0; start + length <= drafts.length; start++) {
      const run = drafts.slice(start, start + length);
      const perUnit = [false, true].find((each) => {
        const cost = run.reduce((sum, draft) => sum + costOf(draft, each), 0);
        return sums.some((sum) => sum > 0 && isClose(sum, cost));
      });
      if (perUnit !== undefined) return { run, perUnit };
    }
  }
  return null;
}

/** What the items may add up to: a subtotal, or the total with or without the charges beside it. */
function sumsOf(rows: Row[], totalMills: number | null): number[] {
  const subtotals = rows.filter(({ role }) => role === "subtotal").map(({ amount }) => amount.mills);
  if (totalMills === null) return subtotals;
  // "You saved" repeats a discount, so each figure counts once.
  const sum = (role: Row["role"]) =>
    [...new Set(rows.filter((row) => row.role === role).map(({ amount }) => amount.mills))].reduce(
      (a, b) => a + b,
      0,
    );
  const beforeFees = totalMills - sum("fee") + sum("discount");
  // Other fees may be inside the prices already.
  const lessOneFee = rows.filter(({ role }) => role === "fee").map(({ amount }) => totalMills - amount.mills);
  return [...subtotals, totalMills, beforeFees, beforeFees - sum("tax"), ...lessOneFee];
}

/** With no sum to go by: those above the first total, or else those below it. */
function likelyItems(drafts: Draft[], rows: Row[]): Draft[] {
  const isClosing = (row: Row) =>
    (isSum(row) || row.role === "subtotal") && row.index > (drafts[0]?.block.index ?? 0);
  const end = rows.find(isClosing)?.index ?? Infinity;
  return drafts.filter(({ block }) => block.index < end);
}

function attributesOf({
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
  const options = optionLine?.text.split(/ ?[/,·] ?/) ?? [];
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

interface ItemSources {
  lines: Line[];
  rows: Row[];
  totalMills: number | null;
  currency: string | null;
}

function draftItems(lines: Line[], rows: Row[]): Draft[] {
  return findItemBlocks(lines, rows)
    .slice(0, MAX_ITEMS)
    .map(draftOf)
    .filter(({ name }) => name);
}

/** Products that sound like charges are items if the subtotal needs them. */
function runWithLookalikes(lines: Line[], rows: Row[]) {
  const subtotal = rows.find(({ role }) => role === "subtotal");
  const isLookalike = (row: Row) =>
    subtotal !== undefined && row.index < subtotal.index && mayNameAProduct(row);
  if (!subtotal || !rows.some(isLookalike)) return null;
  const asItems = rows.map((row): Row => (isLookalike(row) ? { ...row, role: "unknown" } : row));
  return runThatAddsUp(draftItems(lines, asItems), [subtotal.amount.mills]);
}

export function findItems({ lines, rows, totalMills, currency }: ItemSources): PurchaseItem[] {
  const drafts = draftItems(lines, rows);
  const checked = runWithLookalikes(lines, rows) ?? runThatAddsUp(drafts, sumsOf(rows, totalMills));
  return (checked?.run ?? likelyItems(drafts, rows)).map((draft) => ({
    name: draft.name,
    price:
      draft.mills === null
        ? null
        : millsToDecimal(costOf(draft, checked?.perUnit ?? false) / draft.quantity, currency),
    quantity: draft.quantity,
    ...attributesOf(draft.block),
  }));
}
