import { paidIn } from "./amount-fit";
import { assign } from "./assign";
import type { Candidate } from "./score";
import type { Charge, LinkBasis, Pair, Receipt } from "./types";

export interface Link extends Pair {
  basis: LinkBasis;
}

/** A charge this near the total is taken for the whole order, not for one shipment of it. */
const WHOLE_ORDER = 0.9;
/** A gap longer than cards usually take to post. */
const SLOW_POSTING_DAYS = 5;

/** The pairs made so far, as matching goes from the surest evidence to the slightest. */
export class MatchState {
  readonly linksOfReceipt = new Map<Receipt, Link[]>();
  readonly linksOfCharge = new Map<Charge, Link[]>();
  readonly doubts = new Map<Receipt, Pair[]>();
  /** Charges held for a receipt that waits for review. */
  private readonly held = new Set<Charge>();

  constructor(readonly candidates: Map<Receipt, Candidate[]>) {}

  link(pair: Pair, basis: LinkBasis, reasons = pair.reasons): void {
    const link = { ...pair, basis, reasons };
    this.linksOfReceipt.set(pair.receipt, [...(this.linksOfReceipt.get(pair.receipt) ?? []), link]);
    this.linksOfCharge.set(pair.charge, [...(this.linksOfCharge.get(pair.charge) ?? []), link]);
  }

  doubt(receipt: Receipt, pairs: Pair[], held: Charge[]): void {
    this.doubts.set(receipt, pairs);
    for (const charge of held) this.held.add(charge);
  }

  isFree(charge: Charge): boolean {
    return !this.linksOfCharge.has(charge) && !this.held.has(charge);
  }

  isUntouched(receipt: Receipt): boolean {
    return !this.linksOfReceipt.has(receipt) && !this.doubts.has(receipt);
  }

  freeFor(receipt: Receipt): Candidate[] {
    return (this.candidates.get(receipt) ?? []).filter(({ charge }) => this.isFree(charge));
  }

  /** The pairs still possible between untouched receipts and free charges. */
  open(): Candidate[] {
    return [...this.candidates.keys()].flatMap((receipt) =>
      this.isUntouched(receipt) ? this.freeFor(receipt) : [],
    );
  }

  /** What is still to be charged, in the receipt's currency. */
  outstanding(receipt: Receipt): number {
    const due = receipt.minor ?? 0;
    const links = this.linksOfReceipt.get(receipt) ?? [];
    const paid = links.reduce((sum, { charge }) => sum + (paidIn(receipt.currency, charge) ?? due), 0);
    const isInParts = ({ basis }: Link) =>
      basis === "shipment" ||
      basis === "instalment" ||
      (basis === "user" && receipt.isShipped && !receipt.isRefund && paid < due * WHOLE_ORDER);
    return links.every(isInParts) ? Math.max(0, due - paid) : 0;
  }
}

/** The best one-to-one choice among candidates. */
export function pickPairs(candidates: Candidate[]): Candidate[] {
  const edges = candidates.map((candidate) => ({
    candidate,
    left: candidate.receipt,
    right: candidate.charge,
    score: candidate.score,
    isLastResort:
      !candidate.receipt.isShipped && candidate.charge.day - candidate.receipt.day > SLOW_POSTING_DAYS,
  }));
  return assign(edges).map(({ candidate }) => candidate);
}
