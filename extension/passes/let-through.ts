import { groupBy } from "@/lib/base/collections";
import type { LineOutcome } from "@/lib/features/checkout/contract";
import { coversOf, isLive, isSameLine, type Ledger, type Pass, passesFor } from "./ledger";
import { costOf, isCart, type Purchase } from "./purchase";

/** Keepsake's word on a purchase that went on: silence, or a pause that ended in "Buy anyway". */
export interface Verdict {
  decisionId: string;
  wasPaused: boolean;
}

/** What to tell Keepsake about some lines of a decision. */
export interface Report {
  decisionId: string;
  outcome: LineOutcome;
  lines: number[];
}

const STAGE_AFTER = { add: "open", checkout: "open", buy: "bought", order: "ordered" } as const;

/** The lines that a verdict is about. Those that were passed before belong to their own decisions. */
export const openPositions = ({ lines }: Purchase): number[] =>
  lines.flatMap(({ isPassed }, position) => (isPassed ? [] : position));

function newPasses(purchase: Purchase, { decisionId, wasPaused }: Verdict, at: number): Pass[] {
  const silence = isCart(purchase) ? "silent-in-cart" : "silent";
  const reason = wasPaused ? "chosen" : silence;
  return purchase.lines.flatMap((line, position): Pass[] =>
    line.isPassed
      ? []
      : [{ line, decisionId, position, reason, stage: "open", commitment: purchase.commitment, at }],
  );
}

const reportsOn = (passes: Pass[], outcome: LineOutcome): Report[] =>
  [...groupBy(passes, ({ decisionId }) => decisionId)].map(([decisionId, group]) => ({
    decisionId,
    outcome,
    lines: group.map(({ position }) => position),
  }));

function cartAfter(ledger: Ledger, purchase: Purchase, now: number): Ledger["cart"] {
  const { cart } = ledger;
  if (isCart(purchase)) return { lines: purchase.lines, cost: purchase.cost };
  if (purchase.step === "buy") return cart;
  // What was ordered, or was seen too long ago, has no open pass and has left the cart.
  const covers = coversOf({ ...purchase, lines: cart.lines }, passesFor(ledger, purchase, now));
  const others = cart.lines.filter(
    (old, at) => covers[at] && !purchase.lines.some((line) => isSameLine(old, line)),
  );
  const lines = [...others, ...purchase.lines];
  return { lines, cost: costOf(lines) };
}

/**
 * Notes that a click went through to the shop. `purchase` is as `assess` gave it. There is no verdict when
 * passes covered it all, or when Keepsake did not answer.
 */
export function letThrough(
  ledger: Ledger,
  purchase: Purchase,
  verdict: Verdict | null,
  now: number,
): { ledger: Ledger; reports: Report[] } {
  const stage = STAGE_AFTER[purchase.step];
  const covers = coversOf(purchase, passesFor(ledger, purchase, now));
  const kept = new Set(
    covers.flatMap((pass, at) => (pass && (!verdict || purchase.lines[at]?.isPassed) ? pass : [])),
  );
  const added = verdict ? newPasses(purchase, verdict, now) : [];
  const used = [...kept, ...added];

  function outlasts(pass: Pass): boolean {
    if (kept.has(pass) || !isLive(pass, now) || pass.stage === "ordered") return false;
    if (added.some(({ line }) => isSameLine(pass.line, line))) return false;
    // The cart went on without it. Only the shopper's own choice is worth keeping for another.
    return !isCart(purchase) || (pass.reason === "chosen" && pass.stage === "open");
  }
  // A cart that gains a line has to be weighed as a whole again.
  const loosened = (pass: Pass): Pass =>
    purchase.step === "add" && pass.reason === "silent-in-cart" ? { ...pass, reason: "silent" } : pass;
  const moved = stage === "open" ? used : used.map((pass) => ({ ...pass, stage, at: now }));
  const unbought = used.filter((pass) => pass.stage === "open");
  return {
    ledger: {
      passes: [...ledger.passes.filter(outlasts).map(loosened), ...moved],
      cart: cartAfter(ledger, purchase, now),
    },
    reports: stage === "open" ? reportsOn(added, "passed") : reportsOn(unbought, "bought"),
  };
}
