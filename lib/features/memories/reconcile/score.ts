import { explainFit, type Fit, fitOf, isUnusual } from "./amount-fit";
import { EVIDENCE, type Evidence, evidenceOf } from "./evidence";
import type { Charge, Pair, Receipt } from "./types";
import { holds, lateWindow, postingWindow, shipmentWindow, stayWindow } from "./windows";

const SHARE_OF_SCORE = { amount: 0.45, merchant: 0.35, date: 0.2 };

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

/** A busy shop has dozens for each receipt, so only those that are kept are put into words, by `reasonsFor`. */
export interface Candidate extends Omit<Pair, "reasons"> {
  fit: Fit;
  evidence: Evidence;
  strength: Strength;
}

/** An amount that differs for no known reason is worth a question only this soon after the receipt. */
const CLOSE_AMOUNT_DAYS = 3;

/** Differences that have a usual cause. */
const EXPLAINED: Fit[] = ["tip", "converted", "stay", "unstated"];

function strengthOfEqual(evidence: Evidence, receipt: Receipt, { day }: Charge): Strength | null {
  const isOnTime = [
    postingWindow(receipt),
    stayWindow(receipt),
    ...receipt.shipments.map(shipmentWindow),
  ].some((window) => holds(window, day));
  if (isOnTime && EVIDENCE[evidence].sure) return "clear";
  if (isOnTime)
    return (evidence === "similar" || evidence === "sumAlone") && isUnusual(receipt) ? "likely" : "doubtful";
  if (evidence !== "same" || !holds(lateWindow(receipt), day)) return null;
  return receipt.isShipped ? "doubtful" : "likely";
}

function strengthOf(fit: Fit, evidence: Evidence, receipt: Receipt, charge: Charge): Strength | null {
  if (fit === "exact") return strengthOfEqual(evidence, receipt, charge);
  if (!EVIDENCE[evidence].sure) return null;
  const gap = charge.day - receipt.day;
  const isOnTime = receipt.payLater
    ? holds(stayWindow(receipt), charge.day)
    : holds(postingWindow(receipt), charge.day) && gap >= -1;
  if (!isOnTime) return "part";
  if (EXPLAINED.includes(fit)) return evidence === "related" ? "doubtful" : "likely";
  const isWorthAsking = fit === "close" && (receipt.isShipped || gap <= CLOSE_AMOUNT_DAYS);
  return isWorthAsking && evidence !== "related" ? "doubtful" : "part";
}

/** Within 24 hours ranks first, and a charge follows its receipt more often than it precedes it. */
function dateWeight(gap: number): number {
  return 1 / (1 + (gap >= 0 ? gap : -gap + 0.5) / 4);
}

export function explainGap(gap: number): string {
  if (gap === 0) return "Same day";
  const days = Math.abs(gap) === 1 ? "A day" : `${Math.abs(gap)} days`;
  return `${days} ${gap > 0 ? "after" : "before"} the receipt`;
}

const isAtStay = (receipt: Receipt, { day }: Charge) =>
  receipt.stay !== null && holds(stayWindow(receipt), day);

/** How well a charge fits a receipt. Null when nothing ties them: an equal amount alone does not. */
export function scorePair(receipt: Receipt, charge: Charge): Candidate | null {
  if (receipt.isRefund !== charge.minor < 0) return null;
  const evidence = evidenceOf(receipt, charge);
  if (!evidence) return null;
  const fit = fitOf(receipt, charge);
  const strength = strengthOf(fit, evidence, receipt, charge);
  if (!strength) return null;
  const dueOn = receipt.stay && isAtStay(receipt, charge) ? receipt.stay.until : receipt.day;
  return {
    receipt,
    charge,
    fit,
    evidence,
    strength,
    score:
      SHARE_OF_SCORE.amount * FIT_WEIGHTS[fit] +
      SHARE_OF_SCORE.merchant * EVIDENCE[evidence].weight +
      SHARE_OF_SCORE.date * dateWeight(charge.day - dueOn),
  };
}

export function reasonsFor(pair: Pair | Candidate): string[] {
  if ("reasons" in pair) return pair.reasons;
  const { receipt, charge, fit, evidence } = pair;
  return [
    explainFit(fit, receipt, charge),
    EVIDENCE[evidence].reason,
    isAtStay(receipt, charge) ? "Around the stay" : explainGap(charge.day - receipt.day),
  ];
}
