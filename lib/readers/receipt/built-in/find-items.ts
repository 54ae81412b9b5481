import { sumOf } from "@/lib/base/collections";
import { millsToDecimal } from "@/lib/base/money";
import { MAX_ITEMS, type PurchaseItem, plainItem } from "@/lib/catalog/item";
import { cellsOf, isOnlyAnAmount, type Line, says } from "../text/lines";
import { ITEM_CODE, ITEM_FIELD, ITEM_PRICE, NAME_COLUMN } from "../vocabulary/items";
import { feesOf, isClose } from "./arithmetic";
import { findItemBlocks } from "./item-blocks";
import { isName } from "./item-lines";
import { itemsAmong } from "./item-titles";
import { attributesOf, type Draft, draftOf } from "./read-item";
import { isSum, mayNameAProduct, type Row } from "./rows";

/** A net price, its tax and their total. */
const MAX_ROWS_OF_ITEM = 4;

const costOf = (draft: Draft, perUnit: boolean) =>
  (draft.mills ?? 0) * (perUnit || draft.isKnownUnitPrice ? draft.quantity : 1);

/** The longest unbroken run of items that adds up to one of the mail's own sums. */
function runThatAddsUp(drafts: Draft[], sums: number[]): { run: Draft[]; perUnit: boolean } | null {
  for (let length = drafts.length; length > 0; length--) {
    for (let start = 0; start + length <= drafts.length; start++) {
      const run = drafts.slice(start, start + length);
      const perUnit = [false, true].find((each) => {
        const cost = sumOf(run.map((draft) => costOf(draft, each)));
        return sums.some((sum) => sum > 0 && isClose(sum, cost));
      });
      if (perUnit !== undefined) return { run, perUnit };
    }
  }
  return null;
}

/** What the items may add up to: a subtotal, or the total with or without the charges beside it. */
function sumsOf(rows: Row[], totalMills: number | null): number[] {
  const figuresOf = (role: Row["role"]) =>
    rows.filter((row) => row.role === role).map(({ amount }) => amount.mills);
  const subtotals = figuresOf("subtotal");
  if (totalMills === null) return subtotals;
  // "You saved" repeats a discount, so each figure counts once.
  const sum = (role: Row["role"]) => sumOf([...new Set(figuresOf(role))]);
  const beforeFees = totalMills - sum("fee") + sum("discount");
  // Other fees may be inside the prices already.
  const lessOneFee = figuresOf("fee").map((fee) => totalMills - fee);
  const lessEveryFee = totalMills - feesOf(rows);
  const offers = sumOf(
    rows
      .filter(({ role, amount }) => role === "unknown" && amount.isNegative)
      .map(({ amount }) => amount.mills),
  );
  const beforeOffers = [...subtotals, beforeFees, beforeFees - sum("tax")].map((mills) => mills + offers);
  return [
    ...subtotals,
    ...beforeOffers,
    lessEveryFee,
    totalMills,
    beforeFees,
    beforeFees - sum("tax"),
    ...lessOneFee,
  ];
}

/** With no sum to go by: those above the first total, or else those below it. */
function likelyItems(drafts: Draft[], rows: Row[]): Draft[] {
  const isClosing = (row: Row) =>
    (isSum(row) || row.role === "subtotal") && row.index > (drafts[0]?.block.index ?? 0);
  const end = rows.find(isClosing)?.index ?? Infinity;
  return drafts.filter(({ block }) => block.index < end);
}

/** A notice that cancels part of an order names it with no price. The order's own items later pick out the name. */
export function findMentionedItems(lines: Line[]): PurchaseItem[] {
  return lines
    .filter((line) => isName(line) && line.text.includes(" "))
    .slice(0, MAX_ITEMS)
    .map(({ text }) => plainItem(text));
}

export const hasUnlistedItems = ({ lines, rows }: Pick<ItemSources, "lines" | "rows">): boolean =>
  lines.length > MAX_ITEMS && itemsAmong(findItemBlocks(lines, rows), []).length > MAX_ITEMS;

interface ItemSources {
  lines: Line[];
  rows: Row[];
  totalMills: number | null;
  currency: string | null;
  imageLabels: string[];
}

function draftItems({ lines, rows, imageLabels }: ItemSources): Draft[] {
  const subtotalAt = rows.findLast(({ role }) => role === "subtotal")?.index ?? Infinity;
  // "Credit 0.00" among the sums is no free item.
  const isBlankSum = ({ block, mills }: Draft) => mills === 0 && block.index > subtotalAt;
  return itemsAmong(findItemBlocks(lines, rows), imageLabels)
    .slice(0, MAX_ITEMS)
    .map(draftOf)
    .filter((draft) => draft.name && !isBlankSum(draft));
}

/** What stands between the only subtotal and the total is a charge, whatever it is called. */
function runAboveSubtotal(drafts: Draft[], rows: Row[]) {
  const [subtotal, another] = rows.filter(({ role }) => role === "subtotal");
  if (!subtotal || another) return null;
  const above = drafts.filter(({ block }) => block.index < subtotal.index);
  const checked = runThatAddsUp(above, [subtotal.amount.mills]);
  return checked && checked.run.length === above.length ? checked : null;
}

/** Extras under a dish are priced, but have no column of their own and are counted in its price. */
function runOfTableRows(drafts: Draft[], sums: number[]) {
  const tabled = drafts.filter(({ block }) => cellsOf(block.nameLine.text).length > 1);
  const checked = runThatAddsUp(tabled, sums);
  return checked && checked.run.length === tabled.length ? checked : null;
}

/** An item's last figure may be what it came to after its own savings. */
function runOfFinalPrices(drafts: Draft[], sums: number[]) {
  const finals = drafts.map((draft) => {
    const final = draft.block.rows.slice(1).at(-1);
    return final ? { ...draft, mills: final.amount.mills, isKnownUnitPrice: false } : draft;
  });
  const checked = runThatAddsUp(finals, sums);
  return checked && checked.run.length === drafts.length ? checked : null;
}

/** Products that sound like charges are items if the subtotal needs them. */
function runWithLookalikes(sources: ItemSources) {
  const { rows } = sources;
  const subtotal = rows.find(({ role }) => role === "subtotal");
  const isLookalike = (row: Row) =>
    subtotal !== undefined && row.index < subtotal.index && mayNameAProduct(row);
  if (!subtotal || !rows.some(isLookalike)) return null;
  const asItems = rows.map((row): Row => (isLookalike(row) ? { ...row, role: "unknown" } : row));
  const coupons = rows.filter(
    ({ role, index, amount }) => role === "discount" && amount.isNegative && index < subtotal.index,
  );
  const beforeCoupons = subtotal.amount.mills + sumOf(coupons.map(({ amount }) => amount.mills));
  return runThatAddsUp(draftItems({ ...sources, rows: asItems }), [subtotal.amount.mills, beforeCoupons]);
}

/** Some shops put each price above its name. */
function runWithPricesAbove(sources: ItemSources, sums: number[]) {
  const lines = [...sources.lines];
  const rows = sources.rows.map((row) => {
    const [price, name] = [sources.lines[row.index], sources.lines[row.index + 1]];
    const isAbove = price && name && isOnlyAnAmount(price) && name.amounts.length === 0 && isName(name);
    if (!isAbove || row.role !== "unknown") return row;
    lines.splice(row.index, 2, name, price);
    return { ...row, index: row.index + 1 };
  });
  // One figure above a line of text is as often a payment and its note.
  const moved = rows.filter((row, at) => row !== sources.rows[at]);
  return moved.length > 1 ? runThatAddsUp(draftItems({ ...sources, lines, rows }), sums) : null;
}

/** A form names its one item in one field, and prices it in another. */
function itemOfForm({ lines, rows, currency }: ItemSources): PurchaseItem[] {
  const price = rows.find(({ label }) => {
    const [cell = ""] = cellsOf(label);
    return NAME_COLUMN.test(cell) || ITEM_PRICE.test(cell);
  });
  const field = lines.find(({ folded, amounts }) => {
    const [label = "", value = ""] = cellsOf(folded);
    return amounts.length === 0 && ITEM_FIELD.test(label) && /\p{L}{3}.* /u.test(value);
  });
  const name = field && cellsOf(field.text)[1];
  return name && price ? [plainItem(name, 1, millsToDecimal(price.amount.mills, currency))] : [];
}

/** A name may have only sums under it. Each is an item if their totals add up, and a single one if a code follows. */
function itemsAboveSums({ lines, rows, totalMills, currency }: ItemSources): PurchaseItem[] {
  const rowAt = new Map(rows.map((row) => [row.index, row]));
  const named = findItemBlocks(lines, rows).flatMap(({ nameLine, index, details }) => {
    const from = index + details.length + 1;
    const run = Array.from({ length: MAX_ROWS_OF_ITEM }, (_, step) => rowAt.get(from + step));
    const total = run.slice(0, [...run, undefined].indexOf(undefined)).find((row) => row?.role === "total");
    const hasCode = says(ITEM_CODE, lines.slice(index + 1, from + MAX_ROWS_OF_ITEM));
    return total && nameLine.amounts.length === 0
      ? { name: nameLine.text, mills: total.amount.mills, hasCode }
      : [];
  });
  const priced = (name: string, mills?: number) =>
    plainItem(name, 1, mills === undefined ? null : millsToDecimal(mills, currency));
  const [only, another] = named;
  if (another)
    return sumOf(named.map(({ mills }) => mills)) === totalMills
      ? named.slice(0, MAX_ITEMS).map(({ name, mills }) => priced(name, mills))
      : [];
  const price = rows.find(
    ({ role, label }) => role === "subtotal" || ITEM_PRICE.test(cellsOf(label)[0] ?? ""),
  );
  return only?.hasCode ? [priced(only.name, price?.amount.mills)] : [];
}

export function findItems(sources: ItemSources): PurchaseItem[] {
  const { rows, totalMills, currency } = sources;
  const drafts = draftItems(sources);
  const sums = sumsOf(rows, totalMills);
  const checked =
    runWithLookalikes(sources) ??
    runAboveSubtotal(drafts, rows) ??
    runThatAddsUp(drafts, sums) ??
    runOfTableRows(drafts, sums) ??
    runOfFinalPrices(drafts, sums) ??
    runWithPricesAbove(sources, sums);
  const run = checked?.run ?? likelyItems(drafts, rows);
  if (run.length === 0)
    return [itemOfForm, itemsAboveSums].map((find) => find(sources)).find(({ length }) => length > 0) ?? [];
  // With no sum to go by, prices are for one if the total has room for that.
  const perUnit = checked?.perUnit ?? sumOf(run.map((draft) => costOf(draft, true))) <= (totalMills ?? 0);
  return run.map((draft) => ({
    name: draft.name,
    price: draft.mills === null ? null : millsToDecimal(costOf(draft, perUnit) / draft.quantity, currency),
    quantity: draft.quantity,
    ...attributesOf(draft.block),
  }));
}
