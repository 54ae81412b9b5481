// A refund's mail prints the price, the fee that the shop keeps and what is left, in any order and any words.
import type { Amount } from "@/lib/base/amounts";
import type { Line } from "../text/lines";
import { FEE } from "../vocabulary/labels";
import { DEDUCTED } from "../vocabulary/tenders";
import { isInGeneral } from "./tenders";

const MAX_LINES = 60;

/** The sums that a line takes off as a fee: by their sign, or by the words that lead up to them. */
function feesKeptIn({ folded, amounts }: Line): Amount[] {
  if (!FEE.test(folded) || isInGeneral(folded)) return [];
  return amounts.filter(
    ({ start, mills, isNegative }, at) =>
      mills > 0 && (isNegative || DEDUCTED.test(folded.slice(amounts[at - 1]?.end, start))),
  );
}

/**
 * What comes back, given the sum that looks most like the refund. "unclear" for "$50, less a $5 fee", where the mail
 * shows no third figure to tell whether that is before the fee. Null where no fee bears on the sum.
 */
export function netOfKeptFee(mills: number, all: Line[]): Amount | "unclear" | null {
  const lines = all.filter(({ amounts }) => amounts.length > 0).slice(0, MAX_LINES);
  const fees = lines.flatMap(feesKeptIn);
  const [fee] = fees;
  if (!fee || fees.some((other) => other.mills !== fee.mills)) return null;
  const others = lines.flatMap(({ amounts }) => amounts).filter((amount) => !fees.includes(amount));
  const printed = (wanted: number) => others.find((amount) => amount.mills === wanted);
  const net = printed(mills + fee.mills) ? printed(mills) : printed(mills - fee.mills);
  if (net) return net;
  const isBeforeFee = ({ amounts }: Line) =>
    amounts.some((amount, at) => amount.mills === mills && amounts[at + 1] === fee);
  return lines.some(isBeforeFee) ? "unclear" : null;
}
