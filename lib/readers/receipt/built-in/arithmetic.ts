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

/** Some receipts lead with the total and break it down below. */
export function isBrokenDownBelow(sum: Row, rows: Row[]): boolean {
  const below = rows
    .filter((row) => row.index > sum.index && isPart(row) && (row.role === "amount" || !isSum(row)))
    .slice(0, MAX_ROWS_IN_SUM);
  const itemised = below.filter(({ role }) => role !== "subtotal");
  return itemised.some((_, last) => last > 0 && comesTo(itemised.slice(0, last + 1), sum.amount.mills));
}
