import { groupBy } from "@/lib/base/collections";
import type { PairVerdict } from "@/lib/platform/db/generated/enums";
import { paidIn } from "./amount-fit";
import { assign } from "./assign";
import { type Candidate, reasonsFor } from "./score";
import type { Charge, LinkBasis, Pair, Receipt } from "./types";

export type VerdictOf = (receipt: Receipt, charge: Charge) => PairVerdict | undefined;

export interface Link extends Pair {
  basis: LinkBasis;
}

/** A charge this near the total is taken for the whole order, not for one shipment of it. */
export const WHOLE_ORDER = 0.9;
/** A gap longer than cards usually take to post. */
const SLOW_POSTING_DAYS = 5;

/** A receipt that would count by itself, and so has first claim on a charge. */
export const isPaid = ({ status, payLater }: Receipt): boolean => status !== "cancelled" && !payLater;

/** The pairs made so far, as matching goes from the surest evidence to the slightest. */
export class MatchState {
  readonly linksOfReceipt = new Map<Receipt, Link[]>();
  readonly linksOfCharge = new Map<Charge, Link[]>();
  readonly doubts = new Map<Receipt, Pair[]>();
  /** Charges held for a receipt that waits for review. */
  private readonly held = new Set<Charge>();
  private readonly pinned = new Set<Receipt>();

  constructor(
    readonly candidates: Map<Receipt, Candidate[]>,
    readonly verdictOf: VerdictOf,
  ) {}

  link(pair: Pair | Candidate, basis: LinkBasis, reasons = reasonsFor(pair)): void {
    const link = { ...pair, basis, reasons };
    this.linksOfReceipt.set(pair.receipt, [...(this.linksOfReceipt.get(pair.receipt) ?? []), link]);
    this.linksOfCharge.set(pair.charge, [...(this.linksOfCharge.get(pair.charge) ?? []), link]);
  }

  /** Only for a receipt that shares no charge with another. */
  unlink(receipt: Receipt): void {
    for (const { charge } of this.linksOfReceipt.get(receipt) ?? []) this.linksOfCharge.delete(charge);
    this.linksOfReceipt.delete(receipt);
  }

  /** The links made so far rest on facts, so no later pass may move them. */
  pinLinks(): void {
    for (const receipt of this.linksOfReceipt.keys()) this.pinned.add(receipt);
  }

  isPinned(receipt: Receipt): boolean {
    return this.pinned.has(receipt);
  }

  doubt(receipt: Receipt, pairs: (Pair | Candidate)[], held: Charge[]): void {
    this.doubts.set(
      receipt,
      pairs.map((pair) => ({ ...pair, reasons: reasonsFor(pair) })),
    );
    for (const charge of held) this.held.add(charge);
  }

  /**
   * Links the pairs that a model picked, and puts the others to the user. Only as many receipts wait as there
   * are charges that they could be. The rest count by themselves.
   */
  ask(pairs: (Pair | Candidate)[]): void {
    const picked = pairs.filter(({ receipt, charge }) => this.verdictOf(receipt, charge) === "model_picked");
    for (const pair of pickPairs(picked))
      this.link(pair, "model", [...reasonsFor(pair), "Chosen by the model"]);
    const doubtful = pairs.filter(({ receipt, charge }) => this.isUntouched(receipt) && this.isFree(charge));
    const ofReceipt = groupBy(doubtful, (pair) => pair.receipt);
    for (const { receipt, charge } of pickPairs(doubtful))
      this.doubt(receipt, ofReceipt.get(receipt) ?? [], [charge]);
  }

  isFree(charge: Charge): boolean {
    return !this.linksOfCharge.has(charge) && !this.held.has(charge);
  }

  /** Free, and not refused for this receipt. */
  isOpenTo(receipt: Receipt, charge: Charge): boolean {
    return this.isFree(charge) && this.verdictOf(receipt, charge) !== "unlinked";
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
    const paid = links.reduce(
      (sum, { charge, creditMinor = 0 }) => sum + creditMinor + (paidIn(receipt.currency, charge) ?? due),
      0,
    );
    const isInParts = ({ basis }: Link) =>
      basis === "shipment" ||
      basis === "instalment" ||
      (basis === "user" && receipt.isShipped && !receipt.isRefund && paid < due * WHOLE_ORDER);
    return links.every(isInParts) ? Math.max(0, due - paid) : 0;
  }
}

/** The best one-to-one choice among candidates. */
export function pickPairs<P extends Pair | Candidate>(candidates: P[]): P[] {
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
