// A refund's mail prints the price, the fee that the shop keeps and what is left, in any words.
import type { Amount } from "@/lib/base/amounts";
import type { Line } from "../text/lines";
import { FEE } from "../vocabulary/labels";
import { DEDUCTED } from "../vocabulary/tenders";
import { isInGeneral } from "./tenders";

const MAX_LINES = 60;
/** How many letters may part a fee's figure from the word for it, where a line has other figures too. */
const FEE_REACH = 30;

/** The sum that a line takes off as a fee, by its sign or its words. Of several, only the smallest can be. */
function feeKeptIn({ folded, amounts }: Line): Amount[] {
  const [fee] = amounts.filter(({ mills }) => mills > 0).sort((a, b) => a.mills - b.mills);
  if (!fee || isInGeneral(folded) || !(fee.isNegative || DEDUCTED.test(folded))) return [];
  const around = folded.slice(Math.max(0, fee.start - FEE_REACH), fee.end + FEE_REACH);
  return FEE.test(amounts.length > 1 ? around : folded) ? [fee] : [];
}

/** "$50, less a $5 fee". */
const isTakenFrom = (mills: number, fee: Amount, { amounts, folded }: Line) =>
  amounts.some(
    (amount, at) =>
      amount.mills === mills &&
      amounts[at + 1] === fee &&
      (fee.isNegative || DEDUCTED.test(folded.slice(amount.end, fee.start))),
  );

/**
 * What comes back, given the sum that looks most like the refund, if any does. "unclear" where the mail shows no
 * third figure to tell whether that is before the fee. Null where no fee bears on the sum.
 */
export function netOfKeptFee(likeliest: number | undefined, all: Line[]): Amount | "unclear" | null {
  const lines = all.filter(({ amounts }) => amounts.length > 0).slice(0, MAX_LINES);
  const fees = lines.flatMap(feeKeptIn);
  const [fee] = fees;
  if (!fee || fees.some((other) => other.mills !== fee.mills)) return null;
  const printed = lines.flatMap(({ amounts }) => amounts);
  const others = printed.filter((amount) => !fees.includes(amount));
  // With no other to go by, the largest sum is the price that the fee is taken from.
  const mills =
    likeliest === undefined || likeliest === fee.mills
      ? Math.max(0, ...others.map((other) => other.mills))
      : likeliest;
  const find = (wanted: number, among = others) => among.find((amount) => amount.mills === wanted);
  if (find(mills + fee.mills)) return find(mills) ?? null;

  // What is left opens the mail, or stands by the fee. Anywhere else, such a figure is an item's price.
  const beside = lines.find(({ amounts }) => amounts.includes(fee))?.amounts ?? [];
  const places = [printed[0], printed[printed.indexOf(fee) + 1], ...beside];
  const net = find(
    mills - fee.mills,
    others.filter((other) => places.includes(other)),
  );
  // With a minus like the fee's, it is a part of the refund, and so is the fee.
  if (net) return net.isNegative && fee.isNegative ? null : net;
  return lines.some((line) => isTakenFrom(mills, fee, line)) ? "unclear" : null;
}
