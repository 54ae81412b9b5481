import { compareMerchants, type Likeness, type Merchant } from "@/lib/merchants";
import { explainFit, type Fit, fitOf, paidIn } from "./amount-fit";
import { holdsOrderId, mentions } from "./mentions";
import type { Charge, Pair, Receipt } from "./types";
import { holds, postingWindow, stayWindow } from "./windows";

/** What says that the receipt and the charge have one merchant. `sure` is enough to link on. */
const EVIDENCE = {
  order: { weight: 1, sure: true, reason: "The charge carries the order number" },
  same: { weight: 1, sure: true, reason: "Same merchant" },
  related: { weight: 0.8, sure: true, reason: "Brands of one company" },
  booked: { weight: 0.8, sure: true, reason: "The booking names this merchant" },
  service: { weight: 0.7, sure: true, reason: "Same payment service" },
  similar: { weight: 0.5, sure: false, reason: "Similar name" },
  renamed: { weight: 0.3, sure: false, reason: "Same payment service, under another name" },
  agent: { weight: 0.3, sure: false, reason: "A booking site and a travel company" },
  unnamed: { weight: 0.2, sure: false, reason: "The charge names no merchant" },
};

type Evidence = keyof typeof EVIDENCE;

const FIT_WEIGHTS: Record<Fit, number> = {
  exact: 1,
  tip: 0.7,
  converted: 0.7,
  stay: 0.7,
  close: 0.5,
  unstated: 0.3,
  smaller: 0.2,
  apart: 0,
};

/**
 * `clear` is linked. `likely` is linked when it has no rival. `doubtful` goes to review. `part` means
 * only the same merchant at about the right time, which matters to orders charged in shipments.
 */
type Strength = "clear" | "likely" | "doubtful" | "part";

export interface Candidate extends Pair {
  fit: Fit;
  strength: Strength;
}

const LIKENESSES: Likeness[] = ["same", "related", "similar"];

function likenessOf(receipt: Receipt, charge: Charge): Likeness {
  const own = compareMerchants(receipt.merchant, charge.merchant);
  if (!receipt.twin) return own;
  const twins = compareMerchants(receipt.twin.merchant, charge.merchant);
  return LIKENESSES.find((likeness) => likeness === own || likeness === twins) ?? "different";
}

/** A booking site may send the receipt while the hotel charges, or the reverse. */
function couldBookFor(site: Merchant, other: Merchant): boolean {
  const isSite = site.category === "travel" && site.brand?.isPlatform === true;
  return isSite && other.category === "travel" && !other.brand?.isPlatform;
}

/** Evidence too slight to mean anything unless the amounts are equal. */
function slightEvidence(receipt: Receipt, charge: Charge): Evidence | null {
  if (holdsOrderId(charge.descriptor, receipt)) return "order";
  const { processor, isUnnamed, brand, name } = charge.merchant;
  const sharesService = receipt.processor !== null && receipt.processor === (processor ?? charge.wallet);
  if (isUnnamed || receipt.merchant.isUnnamed)
    return sharesService ? "service" : isUnnamed ? "unnamed" : null;
  if (couldBookFor(charge.merchant, receipt.merchant) || couldBookFor(receipt.merchant, charge.merchant))
    return "agent";
  if (brand && receipt.merchant.brand && !brand.isPlatform) return null;
  if (sharesService || (processor !== null && mentions(receipt, processor))) return "renamed";
  return receipt.merchant.category !== "shopping" && mentions(receipt, name) ? "similar" : null;
}

function evidenceOf(receipt: Receipt, charge: Charge): Evidence | null {
  const likeness = likenessOf(receipt, charge);
  if (likeness === "same" || likeness === "related") return likeness;
  const isEqual = paidIn(receipt.currency, charge) === receipt.minor;
  const couldBeStay = receipt.category === "travel" && (isEqual || charge.merchant.category === "travel");
  if (couldBeStay && !charge.merchant.isUnnamed && mentions(receipt, charge.merchant.name)) return "booked";
  return (isEqual ? slightEvidence(receipt, charge) : null) ?? (likeness === "similar" ? "similar" : null);
}

/** An amount that differs for no known reason is worth a question only this soon after the receipt. */
const CLOSE_AMOUNT_DAYS = 3;

function strengthOf(fit: Fit, evidence: Evidence, receipt: Receipt, charge: Charge): Strength | null {
  const { sure } = EVIDENCE[evidence];
  const gap = charge.day - receipt.day;
  const isPosting = holds(postingWindow(receipt), charge.day);
  const isAtStay = holds(stayWindow(receipt), charge.day);
  const isOnTime =
    fit === "exact" ? isPosting || isAtStay : receipt.payLater ? isAtStay : isPosting && gap >= -1;
  if (isOnTime && fit === "exact") return sure ? "clear" : "doubtful";
  if (!sure) return null;
  if (isOnTime && (fit === "tip" || fit === "converted" || fit === "stay" || fit === "unstated")) {
    return evidence === "related" ? "doubtful" : "likely";
  }
  if (evidence === "related") return null;
  if (isOnTime && fit === "close" && (receipt.isShipped || gap <= CLOSE_AMOUNT_DAYS)) return "doubtful";
  return fit === "exact" ? null : "part";
}

/** Within 24 hours ranks first, and a charge follows its receipt more often than it precedes it. */
function dateWeight(gap: number): number {
  return 1 / (1 + (gap >= 0 ? gap : -gap + 0.5) / 4);
}

function explainGap(gap: number): string {
  if (gap === 0) return "Same day";
  const days = Math.abs(gap) === 1 ? "a day" : `${Math.abs(gap)} days`;
  return `${days} ${gap > 0 ? "after" : "before"} the receipt`.replace(/^a/, "A");
}

/** How well a charge fits a receipt, and why. Null when nothing ties them: an equal amount alone does not. */
export function scorePair(receipt: Receipt, charge: Charge): Candidate | null {
  if (receipt.isRefund !== charge.minor < 0) return null;
  const evidence = evidenceOf(receipt, charge);
  if (!evidence) return null;
  const fit = fitOf(receipt, charge);
  const strength = strengthOf(fit, evidence, receipt, charge);
  if (!strength) return null;
  const gap = charge.day - receipt.day;
  const isAtStay = receipt.stay !== null && holds(stayWindow(receipt), charge.day);
  const dateScore = dateWeight(isAtStay && receipt.stay ? charge.day - receipt.stay.until : gap);
  return {
    receipt,
    charge,
    fit,
    strength,
    score: 0.45 * FIT_WEIGHTS[fit] + 0.35 * EVIDENCE[evidence].weight + 0.2 * dateScore,
    reasons: [
      explainFit(fit, receipt, charge),
      EVIDENCE[evidence].reason,
      isAtStay ? "Around the stay" : explainGap(gap),
    ],
  };
}
