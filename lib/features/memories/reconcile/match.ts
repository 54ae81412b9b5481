import { groupBy } from "@/lib/base/collections";
import type { Steps } from "@/lib/platform/jobs/yield-to-requests";
import { between } from "./dated";
import { linkInstalments } from "./instalments";
import { keepDoubts, keepLinks } from "./kept-pairs";
import { isPaid, MatchState, pickPairs, type VerdictOf } from "./match-state";
import { linkByOrderNumber } from "./order-numbers";
import { linkPartlyCharged } from "./partly-charged";
import { linkBundles, linkPaidInParts, linkPricedOrders, linkSplitOrders } from "./parts";
import { type Candidate, scorePair } from "./score";
import { askAboutOtherSums, lookForEqualSums } from "./second-look";
import { shiftOrders } from "./shift-orders";
import { linkAfterGiftCards, linkStatedShipments } from "./stated-shipments";
import type { Charge, Choices, Coverage, LinkBasis, Receipt } from "./types";
import { handLinkWindow, holds, searchWindow } from "./windows";

function verdictsOf({ pairs }: Choices): VerdictOf {
  const byCharge = groupBy(
    pairs.filter(({ verdict }) => verdict !== "was_linked" && verdict !== "was_doubted"),
    (pair) => pair.transactionId,
  );
  return (receipt, charge) => {
    const said = byCharge.get(charge.id) ?? [];
    const about = (id: string) => said.find(({ purchaseId }) => purchaseId === id)?.verdict;
    return about(receipt.id) ?? receipt.duplicateIds.map(about).find(Boolean);
  };
}

function candidatesOf(receipt: Receipt, charges: Charge[], verdictOf: VerdictOf): Candidate[] {
  if (receipt.minor === 0) return [];
  const { from, until } = searchWindow(receipt);
  return between(charges, from, until)
    .flatMap((charge) => scorePair(receipt, charge) ?? [])
    .filter(({ charge }) => verdictOf(receipt, charge) !== "unlinked");
}

function linkByHand(state: MatchState, charges: Charge[], choices: Choices): void {
  const linked = choices.pairs.filter(({ verdict }) => verdict === "linked");
  const chargeIds = new Set(linked.map(({ transactionId }) => transactionId));
  const receipts = [...state.candidates.keys()];
  for (const charge of charges.filter(({ id }) => chargeIds.has(id))) {
    for (const receipt of receipts) {
      if (state.verdictOf(receipt, charge) !== "linked" || !holds(handLinkWindow(receipt), charge.day))
        continue;
      state.link({ receipt, charge, score: 1, reasons: ["Linked by you"] }, "user");
    }
  }
}

function linkClear(state: MatchState): void {
  for (const paid of [true, false]) {
    const clear = state
      .open()
      .filter(({ strength, receipt }) => strength === "clear" && isPaid(receipt) === paid);
    for (const pair of pickPairs(clear)) state.link(pair, "exact");
  }
}

const basisOf = ({ fit }: Candidate): LinkBasis =>
  fit === "tip" || fit === "converted" || fit === "stay" ? fit : "likely";

function linkUnrivalled(state: MatchState, isNear: (pair: Candidate) => boolean): void {
  const open = state.open().filter(({ receipt }) => isPaid(receipt));
  const likely = open.filter((pair) => pair.strength === "likely" && isNear(pair));
  const ofReceipt = groupBy(likely, (pair) => pair.receipt);
  const ofCharge = groupBy(likely, (pair) => pair.charge);
  for (const pair of likely) {
    const isAlone = ofReceipt.get(pair.receipt)?.length === 1 && ofCharge.get(pair.charge)?.length === 1;
    if (isAlone) state.link(pair, basisOf(pair));
  }
}

function linkLikely(state: MatchState): void {
  linkUnrivalled(state, ({ receipt, charge }) => Math.abs(charge.day - receipt.day) <= 1);
  linkUnrivalled(state, () => true);
  const bookings = state.open().filter(({ strength, receipt }) => strength === "likely" && receipt.payLater);
  for (const pair of pickPairs(bookings)) state.link(pair, basisOf(pair));
}

function askAbout(state: MatchState, isPossible: (pair: Candidate) => boolean): void {
  state.ask(state.open().filter((pair) => isPaid(pair.receipt) && isPossible(pair)));
}

/** Decides which charges belong to which receipts. Both lists are sorted by day. */
export function* match(
  receipts: Receipt[],
  charges: Charge[],
  choices: Choices,
  coverage: Coverage[],
): Steps<MatchState> {
  const state = new MatchState(new Map(), verdictsOf(choices));
  for (const receipt of receipts) {
    state.candidates.set(receipt, candidatesOf(receipt, charges, state.verdictOf));
    yield;
  }
  const passes = [
    () => linkByHand(state, charges, choices),
    () => linkByOrderNumber(state, charges),
    () => linkStatedShipments(state),
    () => state.pinLinks(),
    () => linkPaidInParts(state),
    () => linkClear(state),
    () => linkInstalments(state, charges),
    () => linkPricedOrders(state),
    () => shiftOrders(state),
    () => linkSplitOrders(state),
    () => linkBundles(state),
    () => keepLinks(state, charges, choices),
    () => linkLikely(state),
    () => askAbout(state, ({ fit }) => fit === "exact"),
    () => lookForEqualSums(state, charges, coverage),
    () => linkAfterGiftCards(state),
    () => askAbout(state, ({ strength }) => strength !== "part"),
    () => linkPartlyCharged(state, choices, coverage),
    () => keepDoubts(state, charges, choices),
    () => askAboutOtherSums(state, coverage),
  ];
  for (const pass of passes) {
    pass();
    yield;
  }
  return state;
}
