import {
  costOf,
  explainsTotal,
  isCart,
  isNoDearer,
  type Line,
  type Purchase,
  showsOnlyTotal,
  withLines,
} from "./purchase";
import { isSameThing } from "./same-thing";

/** A line that was let through. It covers that thing, in that quantity, until the order is placed. */
export interface Pass {
  line: Line;
  /** Where Keepsake recorded it. */
  decisionId: string;
  position: number;
  /** The shopper chose "Buy anyway", or it passed in silence, alone or as part of a cart. */
  reason: "chosen" | "silent" | "silent-in-cart";
  /** "Buy now" may still lead to a checkout, and an order to a payment page or a declined card. */
  stage: "open" | "bought" | "ordered";
  /** The button that booked it or subscribed to it. */
  commitment: Purchase["commitment"];
  /** When it came to this stage. */
  at: number;
}

/** What was let through at one shop. */
export interface Ledger {
  /** Oldest first. */
  passes: Pass[];
  /** What the cart held when it was last seen, and what was added since. */
  cart: Pick<Purchase, "lines" | "cost">;
}

export const EMPTY_LEDGER: Ledger = { passes: [], cart: { lines: [], cost: 0 } };

const MINUTE_MS = 60_000;
const STAGES: Record<Pass["stage"], { lifeMs: number; steps: Purchase["step"][] }> = {
  open: { lifeMs: 12 * 60 * MINUTE_MS, steps: ["add", "buy", "checkout", "order"] },
  bought: { lifeMs: 30 * MINUTE_MS, steps: ["checkout", "order"] },
  ordered: { lifeMs: 10 * MINUTE_MS, steps: ["order"] },
};

export const isLive = ({ stage, at }: Pass, now: number): boolean => now - at < STAGES[stage].lifeMs;

export const passesFor = ({ passes }: Ledger, { step }: Purchase, now: number): Pass[] =>
  passes.filter((pass) => isLive(pass, now) && STAGES[pass.stage].steps.includes(step));

export const isSameLine = (passed: Line, { name, price }: Line): boolean =>
  passed.name === null || name === null
    ? passed.name === name
    : isSameThing({ name: passed.name, price: passed.price }, { name, price });

const isIdentical = (a: Line, b: Line) =>
  a.name === b.name && a.price === b.price && a.quantity === b.quantity;

/** The pass that covers each line. Two rows of one thing share a pass only as far as its quantity goes. */
export function coversOf({ lines, currency }: Purchase, passes: Pass[]): (Pass | undefined)[] {
  const left = new Map(passes.map((pass) => [pass, pass.line.quantity]));
  const covers = (passed: Line, line: Line) =>
    (line.name === null
      ? explainsTotal(passed.price, line.price, currency)
      : isNoDearer(line.price, passed.price)) && isSameLine(passed, line);

  function take(line: Line, fits: typeof covers): Pass | undefined {
    const pass = passes.findLast((each) => (left.get(each) ?? 0) >= line.quantity && fits(each.line, line));
    if (pass) left.set(pass, (left.get(pass) ?? 0) - line.quantity);
    return pass;
  }
  // Unchanged lines go first, so that no other takes their pass.
  const unchanged = lines.map((line) => take(line, isIdentical));
  return lines.map((line, position) => unchanged[position] ?? take(line, covers));
}

const isSettled = ({ reason, stage }: Pass) => reason === "chosen" || stage !== "open";

/** One page of a checkout lists the lines and the next shows only a total. Their sums tell if it is one order. */
function recognise(purchase: Purchase, cart: Ledger["cart"], passes: Pass[]): Purchase {
  if (!isCart(purchase)) return purchase;
  const alone = passes.filter(isSettled).map(({ line }) => ({ lines: [line], cost: costOf([line]) }));
  const known = showsOnlyTotal(purchase)
    ? [...alone, cart].findLast(
        ({ lines, cost }) =>
          explainsTotal(cost, purchase.cost, purchase.currency) &&
          coversOf({ ...purchase, lines }, passes).every(Boolean),
      )
    : alone.find(
        ({ lines, cost }) =>
          lines[0]?.name === null && [purchase.cost, costOf(purchase.lines)].includes(cost),
      );
  return known?.lines.length ? withLines(purchase, known.lines) : purchase;
}

/**
 * "Reserve" leads to "Request to book", on a page that may not name the room. Another button for about that sum
 * completes the booking. The same button makes a second one.
 */
function asCompletion(seen: Purchase, { passes }: Ledger, now: number): Purchase {
  const begun = passes.findLast(
    (pass) => pass.commitment !== null && pass.stage === "bought" && isLive(pass, now),
  );
  const completes =
    begun &&
    seen.step === "buy" &&
    seen.commitment !== null &&
    seen.commitment !== begun.commitment &&
    explainsTotal(costOf([begun.line]), seen.cost, seen.currency);
  return completes ? withLines({ ...seen, step: "order" }, [begun.line]) : seen;
}

/** The purchase with its passed lines marked, and whether Keepsake has to be asked about it. */
export function assess(
  ledger: Ledger,
  seen: Purchase,
  now: number,
): { purchase: Purchase; mustAsk: boolean } {
  const meant = asCompletion(seen, ledger, now);
  const passes = passesFor(ledger, meant, now);
  const purchase = recognise(meant, ledger.cart, passes);
  const covers = coversOf(purchase, passes);
  const lines = purchase.lines.map((line, position) => {
    const pass = covers[position];
    return { ...line, isPassed: pass !== undefined && isSettled(pass) };
  });
  // Things that each passed in silence are weighed together once, at the cart.
  const isOpen = (pass: Pass | undefined) =>
    !pass || (lines.length > 1 && pass.reason === "silent" && !isSettled(pass));
  return { purchase: { ...purchase, lines }, mustAsk: covers.some(isOpen) };
}
