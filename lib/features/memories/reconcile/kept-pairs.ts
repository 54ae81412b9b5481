// What a receipt was paired with before the user corrected it. A typo in a total or a date must not make two purchases.
import { groupBy, sumOf } from "@/lib/base/collections";
import type { PairVerdict } from "@/lib/platform/db/generated/enums";
import { paidIn } from "./amount-fit";
import { type MatchState, WHOLE_ORDER } from "./match-state";
import type { Charge, Choices, Pair, Receipt } from "./types";

const LINKED: PairVerdict[] = ["was_linked", "model_picked", "linked"];
const DOUBTED: PairVerdict[] = ["was_doubted", "model_passed"];

/** Returns a function that finds the charges that have one of these verdicts with a corrected receipt. */
export function pairedCharges(charges: Charge[], { pairs }: Choices, verdicts = [...LINKED, ...DOUBTED]) {
  const said = groupBy(
    pairs.filter(({ verdict }) => verdicts.includes(verdict)),
    (pair) => pair.purchaseId,
  );
  const byId = new Map(said.size > 0 ? charges.map((charge) => [charge.id, charge]) : []);
  return (receipt: Receipt): Charge[] => {
    if (!receipt.corrected) return [];
    const ids = [receipt.id, ...receipt.duplicateIds]
      .flatMap((id) => said.get(id) ?? [])
      .map((pair) => pair.transactionId);
    return [...new Set(ids)]
      .flatMap((id) => byId.get(id) ?? [])
      .filter(({ minor }) => receipt.isRefund === minor < 0);
  };
}

const pairOf = (receipt: Receipt, charge: Charge, reason: string): Pair => ({
  receipt,
  charge,
  score: 1,
  reasons: [reason],
});

export function keepLinks(state: MatchState, charges: Charge[], choices: Choices): void {
  const linkedTo = pairedCharges(charges, choices, LINKED);
  const wasWith = (other: Receipt, charge: Charge) =>
    choices.pairs.some(
      (pair) =>
        pair.transactionId === charge.id && pair.purchaseId === other.id && LINKED.includes(pair.verdict),
    );
  for (const receipt of state.candidates.keys()) {
    if (!state.isUntouched(receipt)) continue;
    // One charge may have stood for several receipts, of which only this one was corrected.
    const own = linkedTo(receipt).filter((charge) =>
      (state.linksOfCharge.get(charge) ?? []).every((link) => wasWith(link.receipt, charge)),
    );
    const due = Math.min(receipt.minor ?? 0, receipt.corrected?.readMinor ?? Number.POSITIVE_INFINITY);
    const paid = sumOf(own.map((charge) => paidIn(receipt.currency, charge) ?? due));
    const isInParts =
      !receipt.isRefund && (own.length > 1 || (receipt.isShipped && paid < due * WHOLE_ORDER));
    for (const charge of own)
      state.link(
        pairOf(receipt, charge, "Matched before you corrected the receipt"),
        isInParts ? "shipment" : "kept",
      );
  }
}

export function keepDoubts(state: MatchState, charges: Charge[], choices: Choices): void {
  const doubtedWith = pairedCharges(charges, choices, DOUBTED);
  for (const receipt of state.candidates.keys()) {
    const free = state.isUntouched(receipt)
      ? doubtedWith(receipt).filter((charge) => state.isFree(charge))
      : [];
    const pairs = free.map((charge) => pairOf(receipt, charge, "It fitted before you corrected the receipt"));
    if (pairs.length > 0) state.doubt(receipt, pairs, free.slice(0, 1));
  }
}
