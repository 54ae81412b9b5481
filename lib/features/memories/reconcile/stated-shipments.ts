// An order history states each shipment's day and sum, so its charges need not be guessed from prices.
import { groupBy } from "@/lib/base/collections";
import { dayNumber, formatDay } from "@/lib/base/dates";
import { formatMoney } from "@/lib/base/money";
import type { Shipment } from "@/lib/readers/receipt/reading";
import { paidIn } from "./amount-fit";
import { assign } from "./assign";
import { EVIDENCE } from "./evidence";
import type { MatchState } from "./match-state";
import type { Candidate } from "./score";
import { holds, shipmentWindow } from "./windows";

interface Claim {
  left: Shipment;
  right: Candidate["charge"];
  score: number;
  pair: Candidate;
  paid: number;
}

/** The free charges from the same shop around each shipment that has none yet. */
function claimsIn(state: MatchState): Claim[] {
  return [...state.candidates.keys()]
    .filter(
      (receipt) =>
        receipt.shipments.length > 0 && receipt.status !== "cancelled" && !state.doubts.has(receipt),
    )
    .filter((receipt) => state.outstanding(receipt) > 0)
    .flatMap((receipt) => {
      const pairs = state.freeFor(receipt).filter(({ evidence }) => EVIDENCE[evidence].sure);
      const links = state.linksOfReceipt.get(receipt) ?? [];
      const isCharged = ({ minor }: Shipment) =>
        links.some(({ charge }) => paidIn(receipt.currency, charge) === minor);
      return receipt.shipments
        .filter((shipment) => !isCharged(shipment))
        .flatMap((shipment) =>
          pairs
            .filter(({ charge }) => holds(shipmentWindow(shipment), charge.day))
            .map((pair) => {
              const gap = pair.charge.day - dayNumber(shipment.date);
              const paid = paidIn(receipt.currency, pair.charge) ?? 0;
              return { left: shipment, right: pair.charge, score: gap < 0 ? gap - 0.5 : -gap, pair, paid };
            }),
        );
    });
}

function reasonsOf({ left: { date, minor }, pair, paid }: Claim): string[] {
  const sum = formatMoney({ minor, currency: pair.receipt.currency });
  const shipment = `the ${sum} shipment of ${formatDay(date)}`;
  return [
    paid === minor ? `Same amount as ${shipment}` : `What a gift card left of ${shipment}`,
    EVIDENCE[pair.evidence].reason,
  ];
}

export function linkStatedShipments(state: MatchState): void {
  for (const claim of assign(claimsIn(state).filter(({ left, paid }) => paid === left.minor))) {
    const { pair, paid } = claim;
    if (paid > state.outstanding(pair.receipt)) continue;
    state.link(pair, paid === pair.receipt.minor ? "exact" : "shipment", reasonsOf(claim));
  }
}

/**
 * Where a gift card paid an unstated part, the charge is some smaller sum. Call it once the equal sums are taken.
 * A charge that is the shipment's only one, and no other's, is linked. The rest are put to the user.
 */
export function linkAfterGiftCards(state: MatchState): void {
  const claims = claimsIn(state).filter(
    ({ left, pair, paid }) =>
      left.isPartlyCredit && pair.evidence === "same" && paid > 0 && paid < left.minor,
  );
  const [ofShipment, ofCharge] = [groupBy(claims, ({ left }) => left), groupBy(claims, ({ right }) => right)];
  for (const claim of claims) {
    const isAlone = ofShipment.get(claim.left)?.length === 1 && ofCharge.get(claim.right)?.length === 1;
    if (!isAlone) continue;
    const { pair, left, paid } = claim;
    const link = { ...pair, creditMinor: left.minor - paid };
    state.link(link, left.minor === pair.receipt.minor ? "order" : "shipment", reasonsOf(claim));
  }
  const pairs = new Map(claims.map((claim) => [claim.pair, { ...claim.pair, reasons: reasonsOf(claim) }]));
  state.ask([...pairs.values()]);
}
