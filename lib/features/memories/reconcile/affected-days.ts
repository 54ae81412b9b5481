import { inOrder } from "./dated";
import { mayHaveMirror } from "./duplicate-charges";
import { isFromGoBetween } from "./duplicate-receipts";
import { isLendersCharge } from "./instalments";
import { pairedCharges } from "./kept-pairs";
import { chargesBearing } from "./order-numbers";
import { equalCharges } from "./second-look";
import type { Charge, Choices, Receipt } from "./types";
import {
  BETWEEN_DUPLICATE_RECEIPTS,
  BETWEEN_MIRRORED_ROWS,
  CASH_LASTS,
  handLinkWindow,
  holds,
  hullOf,
  LAST_INSTALMENT,
  LATE_REFUND,
  LONGEST_REACH,
  pad,
  postingWindow,
  REFUND_AFTER_PURCHASE,
  SECOND_LOOK,
  type Span,
  searchWindow,
  spanOfDay,
} from "./windows";

/** The days within which each record can compete with others for a partner. */
function reachesOf(receipts: Receipt[], unsorted: Charge[], choices: Choices): Span[] {
  const { pairs } = choices;
  const charges = unsorted.toSorted(inOrder);
  const numbered = charges.filter(({ reference }) => reference !== null);
  const [equalTo, pairedWith] = [equalCharges(charges), pairedCharges(charges, choices)];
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
  // Beyond its window, a receipt reaches only as far as there is something to find.
  const farther = (receipt: Receipt) => {
    const isFar = ({ day }: Charge) => !holds(postingWindow(receipt), day);
    const equal = equalTo(receipt).filter(isFar);
    const days = [receipt, ...chargesBearing(receipt, numbered), ...pairedWith(receipt)].map(
      ({ day }) => day,
    );
    return hullOf(equal.length > 0 ? [...days, receipt.day - SECOND_LOOK, receipt.day + SECOND_LOOK] : days);
  };
  return [
    ...receipts.map(ofReceipt),
    ...receipts.map(farther),
    ...receipts
      .filter(({ isCash }) => isCash)
      .map(({ day }) => pad({ from: day - CASH_LASTS, until: day }, BETWEEN_MIRRORED_ROWS)),
    ...charges.filter(mayHaveMirror).map(({ day }) => pad(spanOfDay(day), BETWEEN_MIRRORED_ROWS)),
    ...charges.filter(isLendersCharge).map(({ day }) => ({ from: day - LAST_INSTALMENT, until: day + 1 })),
  ];
}

/**
 * One changed pair can displace the next, and at a busy shop such a chain could run through the whole history. It
 * seldom does, and it cannot pass this many days without changing a memory in them, unless one record reaches farther.
 */
const EDGE_DAYS = 125;

/** If no memory on these days has changed, none beyond them has. The later edge is as wide as a refund can be late. */
export const isAtEdge = (affected: Span, day: number): boolean =>
  holds(affected, day) && (day < affected.from + EDGE_DAYS || day > affected.until - LATE_REFUND);

/** Grows a span until no reach crosses its ends. */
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
 * After a change on the `stale` days: the days whose memories may differ, and the days that must have been loaded
 * for reconciling to get those right. Should a memory that `isAtEdge` differ, any other may too.
 */
export function affectedDays(
  stale: Span,
  { receipts, charges, choices }: { receipts: Receipt[]; charges: Charge[]; choices: Choices },
): { affected: Span; needed: Span } {
  const reaches = reachesOf(receipts, charges, choices).filter(({ from, until }) => until - from > EDGE_DAYS);
  const matched = closeOver(pad(stale, LONGEST_REACH), reaches);
  // A refund looks back for its purchase, and a cancelled order ahead for its refund.
  const affected = {
    from: matched.from - REFUND_AFTER_PURCHASE,
    until: matched.until + LATE_REFUND,
  };
  const consulted = { from: affected.from - LATE_REFUND, until: affected.until + REFUND_AFTER_PURCHASE };
  return { affected, needed: pad(closeOver(consulted, reaches), LONGEST_REACH) };
}
