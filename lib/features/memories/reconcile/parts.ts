import { groupBy } from "@/lib/base/collections";
import { formatMoney } from "@/lib/base/money";
import type { Category } from "@/lib/catalog/categories";
import { paidIn } from "./amount-fit";
import type { MatchState } from "./match-state";
import { type Candidate, reasonsFor } from "./score";
import { splitsOf } from "./shipments";
import { findSubset, subsetsBySize } from "./subset-sum";
import type { Receipt } from "./types";
import { holds, postingWindow } from "./windows";

/** Paid for in one go: two coffees that add up to a third receipt are a coincidence. */
const PAID_AT_ONCE: (Category | null)[] = ["dining", "coffee", "transport"];

export const paid = ({ receipt, charge }: Candidate) => paidIn(receipt.currency, charge) ?? 0;
export const isOnTime = ({ receipt, charge }: Candidate) => holds(postingWindow(receipt), charge.day);
/** A sister brand's charges count only where they add up to the cent: a membership is no shipment. */
export const isOwnBrand = ({ evidence }: Candidate) => evidence !== "related";
export const comesInParts = (receipt: Receipt) =>
  !receipt.payLater && (receipt.isShipped || !PAID_AT_ONCE.includes(receipt.merchant.category));

const isSmaller = (candidate: Candidate) => paid(candidate) > 0 && candidate.fit !== "exact";

export function smallerCharges(state: MatchState, receipt: Receipt): Candidate[] {
  return state.freeFor(receipt).filter(isSmaller);
}

export function linkParts(state: MatchState, parts: Candidate[]): void {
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

const splittable = (state: MatchState) =>
  [...state.candidates.keys()].filter(
    (receipt) =>
      state.outstanding(receipt) > 0 && (comesInParts(receipt) || receipt.merchant.brand?.tips === true),
  );

/** The candidates, among those that `mayUse`, that cost what some of the order's items do. */
function pricedAmong(
  state: MatchState,
  order: Receipt,
  mayUse: (candidate: Candidate) => boolean,
): Candidate[] {
  const candidates = state.candidates.get(order) ?? [];
  if (candidates.length === 0) return [];
  const { parts, costing } = splitsOf(order);
  if (parts.length === 0) return [];
  return candidates.filter((candidate) => mayUse(candidate) && costing(paid(candidate)).length > 0);
}

const pricedParts = (state: MatchState, order: Receipt) =>
  pricedAmong(state, order, (candidate) => state.isFree(candidate.charge) && isSmaller(candidate));

/** Every set of charges, free or not, that is on time, adds up to an order and costs what its items do. */
export function pricedSplits(state: MatchState, order: Receipt): Candidate[][] {
  const wanted = { total: order.minor ?? 0, least: 2, amountOf: paid };
  return [...subsetsBySize(pricedAmong(state, order, isOnTime), wanted)].flat();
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
  const orders = splittable(state);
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

export const linkPricedOrders = (state: MatchState): void => linkPricedParts(state, splittable(state));

/** Orders whose charges add up to the cent. At a busy shop some do that by chance, so item prices go first. */
export function linkSplitOrders(state: MatchState): void {
  for (const order of splittable(state)) {
    const total = state.outstanding(order);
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
