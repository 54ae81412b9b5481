import { isSum, type Row, signedMills } from "./rows";

/** Senders round each row, so a sum may be a cent out. */
const ROUNDING_MILLS = 11;
const MAX_ROWS_IN_SUM = 200;

export const isClose = (a: number, b: number): boolean => Math.abs(a - b) <= ROUNDING_MILLS;

const sumOf = (rows: Row[]) => rows.reduce((sum, row) => sum + signedMills(row), 0);

export const feesOf = (rows: Row[]): number => sumOf(rows.filter(({ role }) => role === "fee"));

/** Tax may be added or already included, and a discount taken off or only boasted of. */
function comesTo(parts: Row[], mills: number): boolean {
  const all = sumOf(parts);
  const tax = sumOf(parts.filter(({ role }) => role === "tax"));
  const discount = sumOf(parts.filter(({ role }) => role === "discount"));
  return [all, all - tax, all - discount, all - tax - discount].some((sum) => isClose(sum, mills));
}

const isPart = ({ role }: Row) => role !== "aside" && role !== "paymentMethod";

/** The rows directly above `sum` that add up to it, or null when none do. */
export function partsAbove(sum: Row, rows: Row[]): Row[] | null {
  const above = rows.filter((row) => row.index < sum.index && isPart(row)).slice(-MAX_ROWS_IN_SUM);
  const parts: Row[] = [];
  for (const row of above.toReversed()) {
    const isRunningSum = isSum(row) || row.role === "subtotal";
    if (isRunningSum && parts.length === 0 && isSum(row) && row.amount.mills === sum.amount.mills) continue;
    if (comesTo([row, ...parts], sum.amount.mills)) return [row, ...parts];
    // A running sum that doesn't fit may be a net figure or a group's, so look past it.
    if (!isRunningSum) parts.unshift(row);
  }
  return null;
}

/** The totals of each passenger, seller or item that add up to `sum`, with the charges that follow them. */
export function totalsWithin(sum: Row, rows: Row[]): Row[] {
  const above = rows.filter((row) => row.index < sum.index && isPart(row)).slice(-MAX_ROWS_IN_SUM);
  const isSmaller = (row: Row) =>
    !row.amount.isNegative && row.amount.mills > 0 && row.amount.mills < sum.amount.mills;
  const totals = above.filter((row) => isSum(row) && row.role !== "amount" && isSmaller(row));
  const charges = above.filter(
    (row) => row.index > (totals.at(-1)?.index ?? 0) && !isSum(row) && row.role !== "subtotal",
  );
  const addsUp = [totals, [...totals, ...charges]].some((parts) => comesTo(parts, sum.amount.mills));
  return isSum(sum) && totals.length > 1 && addsUp ? totals : [];
}

const MAX_ROWS_IN_REFUND = 30;

/** The rows directly above `net` that come to it. A refund calls each part a refund, and may print a fee that it keeps with no sign. */
export function partsOfRefund(net: Row, rows: Row[]): Row[] {
  const above = rows.filter(({ index }) => index < net.index).slice(-MAX_ROWS_IN_REFUND);
  const runs = above.slice(0, -1).map((_, from) => above.slice(from));
  const isNetOf = (run: Row[]) => {
    const kept = run.filter(({ role, amount }) => role === "fee" && !amount.isNegative);
    return [sumOf(run), sumOf(run) - 2 * sumOf(kept)].includes(net.amount.mills);
  };
  return runs.findLast(isNetOf) ?? [];
}

/** Some receipts lead with the total and break it down below. */
export function isBrokenDownBelow(sum: Row, rows: Row[]): boolean {
  const below = rows
    .filter((row) => row.index > sum.index && isPart(row) && (row.role === "amount" || !isSum(row)))
    .slice(0, MAX_ROWS_IN_SUM);
  const itemised = below.filter(({ role }) => role !== "subtotal");
  return itemised.some((_, last) => last > 0 && comesTo(itemised.slice(0, last + 1), sum.amount.mills));
}
