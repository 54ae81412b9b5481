// A refund's mail prints the price, the fee that the shop keeps and what is left, in any words.
import type { Amount } from "@/lib/base/amounts";
import type { Line } from "../text/lines";
import { FEE } from "../vocabulary/labels";
import { DEDUCTED } from "../vocabulary/tenders";
import { clausesOf, isInGeneral } from "./tenders";

const MAX_LINES = 60;

interface Printed {
  amount: Amount;
  line: Line;
  isKeptFee: boolean;
}

/** A fee is kept by its sign, or by the words of its clause. Beside other sums, those must lead up to it. */
function printedIn(line: Line): Printed[] {
  const hasFee = FEE.test(line.folded) && !isInGeneral(line.folded);
  return clausesOf(line).flatMap(({ folded, amounts }) =>
    amounts.map((amount, at) => {
      const about = amounts.length === 1 ? folded : folded.slice(amounts[at - 1]?.end, amount.start);
      const isTakenOff = amount.isNegative || DEDUCTED.test(about);
      return { amount, line, isKeptFee: hasFee && FEE.test(folded) && amount.mills > 0 && isTakenOff };
    }),
  );
}

/**
 * What comes back, given the sum that looks most like the refund. "unclear" for "$50, less a $5 fee", where the mail
 * shows no third figure to tell whether that is before the fee. Null where no fee bears on the sum.
 */
export function netOfKeptFee(mills: number, lines: Line[]): Amount | "unclear" | null {
  const printed = lines
    .filter(({ amounts }) => amounts.length > 0)
    .slice(0, MAX_LINES)
    .flatMap(printedIn);
  const fees = printed.filter(({ isKeptFee }) => isKeptFee);
  const [fee] = fees;
  if (!fee || fees.some(({ amount }) => amount.mills !== fee.amount.mills)) return null;
  const others = printed.filter(({ isKeptFee }) => !isKeptFee);
  const find = (wanted: number, among = others) =>
    among.find(({ amount }) => amount.mills === wanted)?.amount;
  if (find(mills + fee.amount.mills)) return find(mills) ?? null;

  // What is left follows the fee at once, or shares its sentence. Anywhere else, such a figure is an item's price.
  const at = printed.indexOf(fee);
  const beside = others.filter((other) => other === printed[at + 1] || other.line === fee.line);
  const net = find(mills - fee.amount.mills, beside);
  // With a minus like the fee's, it is a part of the refund, and so is the fee.
  if (net) return net.isNegative && fee.amount.isNegative ? null : net;
  const before = printed[at - 1];
  return before?.line === fee.line && before.amount.mills === mills ? "unclear" : null;
}
