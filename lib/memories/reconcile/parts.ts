import type { Category } from "@/lib/categories";
import { groupBy } from "@/lib/collections";
import { formatMoney, toMinor } from "@/lib/money";
import { paidIn } from "./amount-fit";
import type { Board } from "./board";
import type { Candidate } from "./score";
import { findSubset } from "./subset-sum";
import type { Receipt } from "./types";
import { holds, postingWindow } from "./windows";

/** Paid for in one go: two coffees that add up to a third receipt are a coincidence. */
const PAID_AT_ONCE: (Category | null)[] = ["dining", "coffee", "transport"];
const MOST_ITEMS_TO_COMBINE = 10;
/** Tax, postage and discounts, as a share of the items' prices. */
const LARGEST_EXTRAS = 0.4;
const PRICE_SLACK = 0.03;

const paid = ({ receipt, charge }: Candidate) => paidIn(receipt.currency, charge) ?? 0;
const isOnTime = ({ receipt, charge }: Candidate) => holds(postingWindow(receipt), charge.day);
const comesInParts = (receipt: Receipt) =>
  !receipt.payLater && (receipt.isShipped || !PAID_AT_ONCE.includes(receipt.merchant.category));

function smallerCharges(board: Board, receipt: Receipt): Candidate[] {
  return board.freeFor(receipt).filter((candidate) => paid(candidate) > 0 && candidate.fit !== "exact");
}

function linkParts(board: Board, parts: Candidate[]): void {
  for (const part of parts) {
    const total = formatMoney({ minor: part.receipt.minor ?? 0, currency: part.receipt.currency });
    board.link(part, "shipment", [`Part of the receipt's ${total}`, ...part.reasons.slice(1)]);
  }
}

/** Orders whose charges add up to the cent. */
export function linkSplitOrders(board: Board): void {
  for (const receipt of board.candidates.keys()) {
    const total = board.outstanding(receipt);
    const mayChargeTipApart = receipt.merchant.brand?.tips === true;
    if (total === 0 || !(comesInParts(receipt) || mayChargeTipApart)) continue;
    const isBegun = board.linksOfReceipt.has(receipt);
    const candidates = smallerCharges(board, receipt);
    const found = findSubset(candidates, { total, least: isBegun ? 1 : 2, amountOf: paid });
    if (!found || !(isBegun || found.parts.some(isOnTime))) continue;
    if (found.isUnique || isBegun) linkParts(board, found.parts);
    else {
      const held = found.parts.map(({ charge }) => charge);
      board.doubt(
        receipt,
        candidates.filter((candidate) => paid(candidate) < total),
        held,
      );
    }
  }
}

/** One charge for several receipts, as app stores and ride services make. */
export function linkBundles(board: Board): void {
  const open = board.open().filter((pair) => pair.fit !== "exact" && isOnTime(pair));
  for (const [charge, candidates] of groupBy(open, (pair) => pair.charge)) {
    const unclaimed = candidates.filter(
      ({ receipt }) =>
        board.isUntouched(receipt) && receipt.currency === charge.currency && !receipt.payLater,
    );
    const amountOf = ({ receipt }: Candidate) => receipt.minor ?? 0;
    const parts = findSubset(unclaimed, { total: Math.abs(charge.minor), least: 2, amountOf })?.parts ?? [];
    for (const part of parts.toSorted((a, b) => amountOf(b) - amountOf(a))) {
      board.link(part, "bundle", [`One charge for ${parts.length} receipts`, ...part.reasons.slice(1)]);
    }
  }
}

const sumOf = (amounts: number[]) => amounts.reduce((sum, amount) => sum + amount, 0);

/** The price of each unit ordered. Null unless the receipt gives them all, and they about make its total. */
function unitPrices({ items, currency, minor }: Receipt): number[] | null {
  const units = sumOf(items.map(({ quantity }) => Math.ceil(quantity)));
  if (units === 0 || units > MOST_ITEMS_TO_COMBINE || items.some(({ price }) => price === null)) return null;
  const prices = items.flatMap(({ price, quantity }) =>
    Array<number>(Math.ceil(quantity)).fill(toMinor(price ?? "0", currency)),
  );
  return Math.abs((minor ?? 0) / sumOf(prices) - 1) <= LARGEST_EXTRAS ? prices : null;
}

/** Whether the charge is what some of the items cost, with anything from none to all of the tax and postage. */
function pricesSomeItems(candidate: Candidate): boolean {
  const prices = unitPrices(candidate.receipt) ?? [];
  const extras = (candidate.receipt.minor ?? 0) - sumOf(prices);
  const sums = [0];
  for (const price of prices) sums.push(...sums.map((sum) => sum + price));
  return sums.slice(1, -1).some((sum) => {
    const [least, most] = [Math.min(sum, sum + extras), Math.max(sum, sum + extras)];
    return paid(candidate) >= least * (1 - PRICE_SLACK) && paid(candidate) <= most * (1 + PRICE_SLACK);
  });
}

/** With no prices to go by, any smaller charge may be a shipment, unless only one thing was ordered. */
function couldBeAnyShipment({ receipt }: Candidate): boolean {
  const isOneThing = receipt.items.length === 1 && receipt.items[0]?.quantity === 1;
  return receipt.isShipped && !isOneThing && unitPrices(receipt) === null;
}

function linkEarlyShipments(board: Board, isShipment: (candidate: Candidate) => boolean): void {
  for (const receipt of board.candidates.keys()) {
    const isOrder = !receipt.isRefund && receipt.status === "active" && comesInParts(receipt);
    if (!isOrder || board.doubts.has(receipt)) continue;
    const total = board.outstanding(receipt);
    const parts = smallerCharges(board, receipt).filter(
      (part) => part.charge.day >= receipt.day && isOnTime(part) && paid(part) < total && isShipment(part),
    );
    if (sumOf(parts.map(paid)) <= total) linkParts(board, parts);
    else if (board.isUntouched(receipt)) board.doubt(receipt, parts, []);
  }
}

/** Orders of which only some shipments have been charged. Item prices are the better evidence, so they go first. */
export function linkPartlyCharged(board: Board): void {
  linkEarlyShipments(
    board,
    (part) => (part.receipt.isShipped || part.receipt.category !== "groceries") && pricesSomeItems(part),
  );
  linkEarlyShipments(board, couldBeAnyShipment);
}
