import { mayHaveMirror } from "./duplicate-charges";
import { isFromGoBetween } from "./duplicate-receipts";
import { isLendersCharge } from "./instalments";
import type { Charge, Choices, Receipt } from "./types";
import {
  BETWEEN_DUPLICATE_RECEIPTS,
  BETWEEN_MIRRORED_ROWS,
  handLinkWindow,
  LAST_INSTALMENT,
  LONGEST_REACH,
  pad,
  REFUND_AFTER_PURCHASE,
  type Span,
  searchWindow,
  spanOfDay,
} from "./windows";

/** The days within which each record can compete with others for a partner. */
function reachesOf(receipts: Receipt[], charges: Charge[], { pairs }: Choices): Span[] {
  const linkedByHand = new Set(
    pairs.filter(({ verdict }) => verdict === "linked").map((pair) => pair.purchaseId),
  );
  const ofReceipt = (receipt: Receipt) => {
    const mayHaveTwin = isFromGoBetween(receipt);
    // A duplicate may lend it a later date and a shipment's longer window.
    const widest = { ...receipt, isShipped: receipt.isShipped || mayHaveTwin };
    const window = linkedByHand.has(receipt.id) ? handLinkWindow(widest) : searchWindow(widest);
    return mayHaveTwin ? pad(window, BETWEEN_DUPLICATE_RECEIPTS) : window;
  };
  return [
    ...receipts.map(ofReceipt),
    ...charges.filter(mayHaveMirror).map(({ day }) => pad(spanOfDay(day), BETWEEN_MIRRORED_ROWS)),
    ...charges.filter(isLendersCharge).map(({ day }) => ({ from: day - LAST_INSTALMENT, until: day + 1 })),
  ];
}

/** Grows a span until no reach crosses its ends, since one changed pair can displace a whole chain. */
function closeOver(span: Span, reaches: Span[]): Span {
  let { from, until } = span;
  for (const reach of reaches.toSorted((a, b) => a.from - b.from)) {
    if (reach.from <= until) until = Math.max(until, reach.until);
  }
  for (const reach of reaches.toSorted((a, b) => b.until - a.until)) {
    if (reach.until >= from) from = Math.min(from, reach.from);
  }
  return { from, until };
}

/**
 * After a change on the `stale` days: the days whose memories may differ, and the days that must have been
 * loaded for reconciling to get those right.
 */
export function affectedDays(
  stale: Span,
  { receipts, charges, choices }: { receipts: Receipt[]; charges: Charge[]; choices: Choices },
): { affected: Span; needed: Span } {
  const reaches = reachesOf(receipts, charges, choices);
  const matched = closeOver(pad(stale, LONGEST_REACH), reaches);
  // A refund looks back for its purchase, and a cancelled order ahead for its refund.
  const affected = {
    from: matched.from - REFUND_AFTER_PURCHASE,
    until: matched.until + REFUND_AFTER_PURCHASE,
  };
  return { affected, needed: pad(closeOver(pad(affected, REFUND_AFTER_PURCHASE), reaches), LONGEST_REACH) };
}
