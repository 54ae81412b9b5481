import { sumOf } from "@/lib/base/collections";
import { millsToDecimal } from "@/lib/base/money";
import { MAX_ITEMS, type PurchaseItem, plainItem } from "@/lib/catalog/item";
import { cellsOf, type Line } from "../text/lines";
import { feesOf, isClose } from "./arithmetic";
import { findItemBlocks } from "./item-blocks";
import { isName } from "./item-lines";
import { attributesOf, type Draft, draftOf } from "./read-item";
import { isSum, mayNameAProduct, type Row } from "./rows";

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
  return [...subtotals, lessEveryFee, totalMills, beforeFees, beforeFees - sum("tax"), ...lessOneFee];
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
  lines.length > MAX_ITEMS && findItemBlocks(lines, rows).length > MAX_ITEMS;

interface ItemSources {
  lines: Line[];
  rows: Row[];
  totalMills: number | null;
  currency: string | null;
}

function draftItems(lines: Line[], rows: Row[]): Draft[] {
  const subtotalAt = rows.findLast(({ role }) => role === "subtotal")?.index ?? Infinity;
  // "Credit 0.00" among the sums is no free item.
  const isBlankSum = ({ block, mills }: Draft) => mills === 0 && block.index > subtotalAt;
  return findItemBlocks(lines, rows)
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
  const sums = sumsOf(rows, totalMills);
  const checked =
    runWithLookalikes(lines, rows) ??
    runAboveSubtotal(drafts, rows) ??
    runThatAddsUp(drafts, sums) ??
    runOfTableRows(drafts, sums);
  const run = checked?.run ?? likelyItems(drafts, rows);
  // With no sum to go by, prices are for one if the total has room for that.
  const perUnit = checked?.perUnit ?? sumOf(run.map((draft) => costOf(draft, true))) <= (totalMills ?? 0);
  return run.map((draft) => ({
    name: draft.name,
    price: draft.mills === null ? null : millsToDecimal(costOf(draft, perUnit) / draft.quantity, currency),
    quantity: draft.quantity,
    ...attributesOf(draft.block),
  }));
}
