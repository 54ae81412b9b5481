import type { Category } from "@/lib/categories";
import { formatMoney, toMinor } from "@/lib/money";
import { paidIn } from "./amount-fit";
import type { Board } from "./board";
import { groupBy } from "./dated";
import type { Candidate } from "./score";
import { findSubset } from "./subset-sum";
import type { Receipt } from "./types";
import { holds, postingWindow } from "./windows";

/** Paid for in one go: two coffees that add up to a third receipt are a coincidence. */
const PAID_AT_ONCE: (Category | null)[] = ["dining", "coffee", "transport"];
const MOST_ITEMS_TO_COMBINE = 10;
/** Tax, postage and discounts do not fall evenly on an order's items. */
const SHARE_SLACK = 0.05;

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
    if (total === 0 || !comesInParts(receipt)) continue;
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

/** The price of each unit ordered. Null unless the receipt gives them all. */
function unitPrices({ items, currency }: Receipt): number[] | null {
  const units = items.reduce((sum, { quantity }) => sum + Math.ceil(quantity), 0);
  if (units === 0 || units > MOST_ITEMS_TO_COMBINE || items.some(({ price }) => price === null)) return null;
  return items.flatMap(({ price, quantity }) =>
    Array(Math.ceil(quantity)).fill(toMinor(price ?? "0", currency)),
  );
}

/** Whether the charge is what some of the items cost, with their share of tax and postage. */
function pricesSomeItems(candidate: Candidate): boolean {
  const prices = unitPrices(candidate.receipt) ?? [];
  const subtotal = prices.reduce((sum, price) => sum + price, 0);
  const sums = [0];
  for (const price of prices) sums.push(...sums.map((sum) => sum + price));
  return sums.some((sum) => {
    if (sum <= 0 || sum >= subtotal) return false;
    const share = (sum * (candidate.receipt.minor ?? 0)) / subtotal;
    const [least, most] = [Math.min(sum, share), Math.max(sum, share)];
    return paid(candidate) >= least * (1 - SHARE_SLACK) && paid(candidate) <= most * (1 + SHARE_SLACK);
  });
}

function couldBeAnyShipment({ receipt }: Candidate): boolean {
  const [only, ...others] = receipt.items;
  const isOneThing = only !== undefined && others.length === 0 && only.quantity === 1;
  return receipt.isShipped && !isOneThing;
}

function linkEarlyShipments(board: Board, isShipment: (candidate: Candidate) => boolean): void {
  for (const receipt of board.candidates.keys()) {
    const isOrder = !receipt.isRefund && receipt.status === "active" && comesInParts(receipt);
    if (!isOrder || board.doubts.has(receipt)) continue;
    const total = board.outstanding(receipt);
    const parts = smallerCharges(board, receipt).filter(
      (part) => part.charge.day >= receipt.day && isOnTime(part) && paid(part) < total && isShipment(part),
    );
    if (parts.reduce((sum, part) => sum + paid(part), 0) <= total) linkParts(board, parts);
    else if (board.isUntouched(receipt)) board.doubt(receipt, parts, []);
  }
}

/** Orders of which only some shipments have been charged. Item prices are the better evidence, so they go first. */
export function linkPartlyCharged(board: Board): void {
  linkEarlyShipments(
    board,
    (part) => (part.receipt.isShipped || part.receipt.category !== "groceries") && pricesSomeItems(part),
  );
  const priced = new Set(board.linksOfReceipt.keys());
  linkEarlyShipments(board, (part) => !priced.has(part.receipt) && couldBeAnyShipment(part));
}
