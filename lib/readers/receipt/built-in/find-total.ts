import { findFigures } from "@/lib/base/amounts";
import { sumOf } from "@/lib/base/collections";
import { mayBeSameCurrency } from "@/lib/base/currencies";
import type { Line } from "../text/lines";
import { PROMOTION } from "../vocabulary/kinds";
import { CONDITIONAL, GRAND_TOTAL, TOTAL } from "../vocabulary/labels";
import { isClose, partsAbove } from "./arithmetic";
import { creditApplied, findSplit } from "./find-credit";
import { netOfKeptFee } from "./kept-fee";
import { refundedToCredit } from "./refund-destination";
import { isSum, type Row } from "./rows";
import { type Figure, type Ranked, rankCandidates, type TotalSources } from "./total-candidates";

export interface Total {
  amount: Figure;
  /** What a gift card, rewards or store credit then paid, or took of a refund, in thousandths. */
  creditMills: number;
  /** Only ever called "due". */
  isUnpaid: boolean;
  /** Backed by a second piece of evidence, such as the arithmetic. */
  isConfirmed: boolean;
  /** Unlabelled, but set apart as the mail's only price. */
  standsAlone?: boolean;
  doubt: string | null;
}

/** Enough to be believed with no rival; and the lead over a rival that settles it. */
const ENOUGH = 4;
const CLEAR_LEAD = 4;
const MAX_UNLABELLED_ROWS = 20;
const LABELLED_INTEGER = /^\D{3,30} [\d,]{1,9}$/;

const millsIn = (parts: { amount: Figure }[]) => sumOf(parts.map(({ amount }) => amount.mills));

/** Of several totals, the one that the others add up to. */
function sumOfOthers(totals: Ranked[]): Ranked | undefined {
  if (totals.length < 3) return undefined;
  return totals.find(({ amount }) => isClose(millsIn(totals) - amount.mills, amount.mills));
}

function guess(amount: Figure, doubt: string): Total {
  return { amount, creditMills: 0, isUnpaid: false, isConfirmed: false, doubt };
}

/** Arithmetic needs no vocabulary. */
function unlabelledSum(rows: Row[]): Total | null {
  const sum = rows
    .slice(-MAX_UNLABELLED_ROWS)
    .findLast((row) => row.role === "unknown" && (partsAbove(row, rows)?.length ?? 0) > 1);
  if (sum) return guess(sum.amount, "The rows add up to an amount that is not called a total.");
  const subtotal = rows.findLast(({ role }) => role === "subtotal");
  return subtotal ? guess(subtotal.amount, "The mail shows a subtotal, but no total.") : null;
}

const endsInPrice = ({ text, amounts: [amount] }: Line) =>
  amount !== undefined && text.endsWith(text.slice(amount.start, amount.end));

/** "Total 1,980", in a mail where nothing looks like money. */
function bareTotal(lines: Line[]): Total | null {
  const line = lines.findLast(
    ({ folded }) => LABELLED_INTEGER.test(folded) && (GRAND_TOTAL.test(folded) || TOTAL.test(folded)),
  );
  const [mills] = findFigures(line?.text ?? "");
  return mills ? guess({ mills, currency: null }, "The total has no currency or decimals.") : null;
}

function onlyPrice({ lines, rows }: TotalSources): Total | null {
  const [first, ...others] = lines
    .filter(({ folded }) => !CONDITIONAL.test(folded) && !PROMOTION.test(folded))
    .flatMap(({ amounts }) => amounts)
    .filter(({ currency, mills }) => currency && mills > 0);
  if (!first) return bareTotal(lines);
  if (others.some(({ mills }) => mills !== first.mills)) return null;
  const standsAlone =
    rows.length > 0 && rows.every(({ amount }) => amount.mills === first.mills) && lines.some(endsInPrice);
  return { ...guess(first, "The mail's only amount is not called a total."), standsAlone };
}

function contests(rival: Ranked, best: Ranked): boolean {
  const [ours, theirs] = [best.amount.currency, rival.amount.currency];
  const isConversion = ours && theirs && !mayBeSameCurrency(ours, theirs);
  const isSmallPrint = rival.rows.length === 0 && best.rows.length > 0 && best.evidence.size > 1;
  const isNear = best.score - rival.score < CLEAR_LEAD && (rival.score >= ENOUGH || best.score <= ENOUGH);
  const isPartPayment =
    !rival.rows.some(isSum) &&
    rival.rows.length > 0 &&
    rival.amount.mills < best.amount.mills &&
    best.rows.some(isSum);
  const isItemsPrice = rival.rows.length > 0 && rival.rows.every(({ role }) => role === "amount");
  const isSectionsTotal =
    best.evidence.has("grandTotal") &&
    rival.rows.length > 0 &&
    rival.rows.every(({ role, index }) => role === "total" && best.rows.some((row) => row.index > index));
  const isPart =
    rival.amount.mills < best.amount.mills && (isSectionsTotal || (isItemsPrice && best.score > ENOUGH + 1));
  return isNear && !isPart && !isPartPayment && !isConversion && !isSmallPrint;
}

/** What is paid now and what is due later add up to the total. */
function isInstalment(rival: Ranked, best: Ranked, rows: Row[]): boolean {
  const total = best.rows.find(({ role }) => role === "total" || role === "grandTotal");
  const part = rival.rows.find(({ role }) => role === "paid" || role === "due");
  if (!total || !part) return false;
  return rows.some(
    (row) => row !== part && row.index > total.index && millsIn([row, part]) === best.amount.mills,
  );
}

function doubtAbout(best: Ranked, rivals: Ranked[], rows: Row[]): string | null {
  if (rivals.some((rival) => contests(rival, best) && !isInstalment(rival, best, rows)))
    return "The mail has more than one total.";
  const isOnlyPrice = rows.every(({ amount }) => amount.mills === best.amount.mills || amount.mills === 0);
  return best.score < ENOUGH && !isOnlyPrice ? "No amount is clearly the total." : null;
}

function chooseTotal(sources: TotalSources): Total | null {
  const { rows, lines, isRefund, orderCount } = sources;
  const ranked = rankCandidates(sources);
  const whole = isRefund ? undefined : sumOfOthers(ranked.filter(({ score }) => score >= ENOUGH));
  const best = whole ?? ranked[0];
  if (!best) return unlabelledSum(rows) ?? onlyPrice(sources);

  const split = findSplit(
    rows,
    lines,
    isRefund ? ["refunded", "grandTotal", "total"] : ["grandTotal", "total"],
  );
  if (split && [split.total.amount.mills, ...split.parts].includes(best.amount.mills)) {
    const { total, creditMills } = split;
    return { amount: total.amount, creditMills, isUnpaid: false, isConfirmed: true, doubt: null };
  }

  const orders = rows.filter(({ role }) => role === "grandTotal");
  if (orderCount > 1 && orders.length === orderCount && !whole && !isRefund) {
    const mills = millsIn(orders);
    return guess({ ...best.amount, mills }, `The mail holds ${orderCount} orders. This is their sum.`);
  }
  const { evidence } = best;
  return {
    amount: best.amount,
    creditMills: isRefund ? refundedToCredit(best.amount.mills, lines) : creditApplied(best, rows, lines),
    isUnpaid: evidence.has("due") && !evidence.has("paid") && !evidence.has("paymentMethod"),
    isConfirmed: evidence.size > 1,
    doubt: whole ? null : doubtAbout(best, ranked.slice(1), rows),
  };
}

export function findTotal(sources: TotalSources): Total | null {
  const total = chooseTotal(sources);
  const { lines, rows, isRefund } = sources;
  if (!isRefund) return total;
  const net = netOfKeptFee(total?.amount.mills, lines);
  if (net === "unclear") return total && { ...total, doubt: "A fee may still come off this refund." };
  if (!net || (net.mills === total?.amount.mills && !total.doubt)) return total;
  // A row below the fee has had it taken off already.
  const feeAt = rows.find(({ role, amount }) => role === "fee" && amount.mills > 0)?.index ?? Infinity;
  const isBelowFee = (row: Row) => row.index > feeAt && row.amount.mills === total?.amount.mills;
  if (net.mills !== total?.amount.mills && rows.some(isBelowFee)) return total;
  const creditMills = refundedToCredit(net.mills, lines);
  return { amount: net, creditMills, isUnpaid: false, isConfirmed: true, doubt: null };
}
