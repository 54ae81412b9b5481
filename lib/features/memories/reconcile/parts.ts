import { groupBy, sumOf } from "@/lib/base/collections";
import { formatMoney } from "@/lib/base/money";
import type { Category } from "@/lib/catalog/categories";
import { paidIn } from "./amount-fit";
import type { MatchState } from "./match-state";
import { type Candidate, reasonsFor } from "./score";
import { isItemised, parcelsCosting, splitsOf } from "./shipments";
import { findSubset } from "./subset-sum";
import type { Receipt } from "./types";
import { holds, postingWindow } from "./windows";

/** Paid for in one go: two coffees that add up to a third receipt are a coincidence. */
const PAID_AT_ONCE: (Category | null)[] = ["dining", "coffee", "transport"];

const paid = ({ receipt, charge }: Candidate) => paidIn(receipt.currency, charge) ?? 0;
const isOnTime = ({ receipt, charge }: Candidate) => holds(postingWindow(receipt), charge.day);
/** A sister brand's charges count only where they add up to the cent: a membership is no shipment. */
const isOwnBrand = ({ evidence }: Candidate) => evidence !== "related";
const comesInParts = (receipt: Receipt) =>
  !receipt.payLater && (receipt.isShipped || !PAID_AT_ONCE.includes(receipt.merchant.category));

function smallerCharges(state: MatchState, receipt: Receipt): Candidate[] {
  return state.freeFor(receipt).filter((candidate) => paid(candidate) > 0 && candidate.fit !== "exact");
}

function linkParts(state: MatchState, parts: Candidate[]): void {
  for (const part of parts) {
    const total = formatMoney({ minor: part.receipt.minor ?? 0, currency: part.receipt.currency });
    state.link(part, "shipment", [`Part of the receipt's ${total}`, ...reasonsFor(part).slice(1)]);
  }
}

/** The fewest of these charges that complete the order to the cent. */
function completing(state: MatchState, receipt: Receipt, candidates: Candidate[]) {
  const isBegun = state.linksOfReceipt.has(receipt);
  const total = state.outstanding(receipt);
  const found = findSubset(candidates, { total, least: isBegun ? 1 : 2, amountOf: paid });
  if (!found || !(isBegun || found.parts.some(isOnTime))) return null;
  return { parts: found.parts, isSure: found.isUnique || isBegun };
}

const mayBeSplit = (state: MatchState, receipt: Receipt) =>
  state.outstanding(receipt) > 0 && (comesInParts(receipt) || receipt.merchant.brand?.tips === true);

function pricedParts(state: MatchState, order: Receipt): Candidate[] {
  const { parts, costing } = splitsOf(order);
  if (parts.length === 0) return [];
  return smallerCharges(state, order).filter((candidate) => costing(paid(candidate)).length > 0);
}

/** Links the parts that both add up to an order and cost what its items do. */
function linkPricedParts(state: MatchState, orders: Receipt[], isSpare = (_: Candidate) => true): void {
  // Newest first, since an order's days reach forward over later orders' charges.
  for (const order of orders.toReversed()) {
    const found = completing(state, order, pricedParts(state, order).filter(isSpare));
    if (found?.isSure) linkParts(state, found.parts);
  }
}

/** An order that was paid in parts before any charge of its total came must leave that charge to its owner. */
export function linkPaidInParts(state: MatchState): void {
  const clear = state.open().filter(({ strength }) => strength === "clear");
  const claimsOf = groupBy(clear, ({ receipt }) => receipt);
  const orders = [...state.candidates.keys()].filter((receipt) => mayBeSplit(state, receipt));
  // An order with no charge of its total has more need of its parts.
  const needed = orders.filter((order) => !claimsOf.has(order)).flatMap((order) => pricedParts(state, order));
  const claimed = new Set([...clear, ...needed].map(({ charge }) => charge));
  linkPricedParts(
    state,
    orders.filter((order) => claimsOf.has(order)),
    ({ receipt, charge }) =>
      !claimed.has(charge) && (claimsOf.get(receipt) ?? []).every((whole) => whole.charge.day > charge.day),
  );
}

/** Orders whose charges add up to the cent. At a busy shop some do that by chance, so item prices go first. */
export function linkSplitOrders(state: MatchState): void {
  const orders = [...state.candidates.keys()].filter((receipt) => mayBeSplit(state, receipt));
  linkPricedParts(state, orders);
  for (const order of orders) {
    const total = state.outstanding(order);
    if (total === 0) continue;
    const candidates = smallerCharges(state, order);
    const found = completing(state, order, candidates);
    if (!found) continue;
    const offered = candidates.filter((candidate) => paid(candidate) < total);
    const held = found.parts.map(({ charge }) => charge);
    if (found.isSure) linkParts(state, found.parts);
    else state.doubt(order, offered, held);
  }
}

/** One charge for several receipts, as app stores and ride services make. */
export function linkBundles(state: MatchState): void {
  const open = state.open().filter((pair) => pair.fit !== "exact" && isOwnBrand(pair) && isOnTime(pair));
  for (const [charge, candidates] of groupBy(open, (pair) => pair.charge)) {
    const unclaimed = candidates.filter(
      ({ receipt }) =>
        state.isUntouched(receipt) && receipt.currency === charge.currency && !receipt.payLater,
    );
    const amountOf = ({ receipt }: Candidate) => receipt.minor ?? 0;
    const parts = findSubset(unclaimed, { total: Math.abs(charge.minor), least: 2, amountOf })?.parts ?? [];
    for (const part of parts.toSorted((a, b) => amountOf(b) - amountOf(a))) {
      state.link(part, "bundle", [`One charge for ${parts.length} receipts`, ...reasonsFor(part).slice(1)]);
    }
  }
}

function pricesSomeItems(candidate: Candidate): boolean {
  const { receipt } = candidate;
  const isSentInParts = receipt.isShipped || receipt.category !== "groceries";
  return isSentInParts && parcelsCosting(paid(candidate), receipt).length > 0;
}

/** With no prices to go by, any smaller charge may be a shipment, unless only one thing was ordered. */
function couldBeAnyShipment({ receipt }: Candidate): boolean {
  const isOneThing = receipt.items.length === 1 && receipt.items[0]?.quantity === 1;
  return receipt.isShipped && !isOneThing && !isItemised(receipt);
}

function linkEarlyShipments(state: MatchState, isShipment: (candidate: Candidate) => boolean): void {
  for (const receipt of state.candidates.keys()) {
    const isOrder = !receipt.isRefund && receipt.status === "active" && comesInParts(receipt);
    if (!isOrder || state.doubts.has(receipt)) continue;
    const total = state.outstanding(receipt);
    const parts = smallerCharges(state, receipt)
      .filter((part) => isOwnBrand(part) && part.charge.day >= receipt.day && isOnTime(part))
      .filter((part) => paid(part) < total && isShipment(part));
    if (sumOf(parts.map(paid)) <= total) linkParts(state, parts);
    else if (state.isUntouched(receipt)) state.doubt(receipt, parts, []);
  }
}

/** Orders of which only some shipments have been charged. Item prices are the better evidence, so they go first. */
export function linkPartlyCharged(state: MatchState): void {
  linkEarlyShipments(state, pricesSomeItems);
  linkEarlyShipments(state, couldBeAnyShipment);
}
