// Orders of which only some shipments have been charged. No sum proves these, so they come last.
import { sumOf } from "@/lib/base/collections";
import type { MatchState } from "./match-state";
import { comesInParts, isOnTime, isOwnBrand, linkParts, paid, smallerCharges } from "./parts";
import type { Candidate } from "./score";
import { isItemised, parcelsCosting, splitsOf } from "./shipments";
import type { Choices, Coverage } from "./types";
import { isCoveredOn, searchWindow } from "./windows";

type Test = (candidate: Candidate) => boolean;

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

function linkEarlyShipments(state: MatchState, isShipment: Test, isDoubtful: Test): void {
  for (const receipt of state.candidates.keys()) {
    const isOrder = !receipt.isRefund && receipt.status === "active" && comesInParts(receipt);
    if (!isOrder || state.doubts.has(receipt)) continue;
    const total = state.outstanding(receipt);
    const parts = smallerCharges(state, receipt)
      .filter((part) => isOwnBrand(part) && part.charge.day >= receipt.day && isOnTime(part))
      .filter((part) => paid(part) < total && isShipment(part));
    if (parts.length === 0) continue;
    const [isUntouched, doFit] = [state.isUntouched(receipt), sumOf(parts.map(paid)) <= total];
    if (isUntouched && !doFit) state.doubt(receipt, parts, []);
    else if (isUntouched && parts.every(isDoubtful)) state.ask(parts);
    else if (doFit) linkParts(state, parts);
  }
}

/** Item prices are the better evidence, so they go first. */
export function linkPartlyCharged(state: MatchState, { counting }: Choices, coverage: Coverage[]): void {
  // The rest never came, so the order may have gone on another card, and this be another purchase.
  const isDoubtful: Test = (part) =>
    !counting.has(part.receipt.id) &&
    isCoveredOn(searchWindow(part.receipt).until, part.charge, coverage) &&
    splitsOf(part.receipt).costing(paid(part)).length === 0;
  linkEarlyShipments(state, pricesSomeItems, isDoubtful);
  linkEarlyShipments(state, couldBeAnyShipment, isDoubtful);
}
