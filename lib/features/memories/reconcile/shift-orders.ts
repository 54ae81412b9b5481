// Where a shop has few prices, one order may take another's charge of the same sum. The other is then left
// with none and counts twice. `assign` mends that for whole charges, and this for orders that come in parts.
import { isPaid, type MatchState } from "./match-state";
import { linkParts, pricedSplits } from "./parts";
import type { Candidate } from "./score";
import type { Receipt } from "./types";

const MOST_ORDERS_MOVED = 16;
const MOST_TRIES = 500;

/** The charges that would pay an order in full. */
interface Payment {
  order: Receipt;
  parts: Candidate[];
}

function paymentsOf(state: MatchState, order: Receipt): Payment[] {
  const whole = (state.candidates.get(order) ?? []).filter(({ strength }) => strength === "clear");
  return [...whole.map((pair) => [pair]), ...pricedSplits(state, order)].map((parts) => ({ order, parts }));
}

const mayMove = (state: MatchState, order: Receipt) =>
  order.isShipped &&
  !order.isRefund &&
  isPaid(order) &&
  order.shipments.length === 0 &&
  !state.isPinned(order);

const holdersOf = (state: MatchState, { parts }: Payment) =>
  new Set(parts.flatMap(({ charge }) => state.linksOfCharge.get(charge) ?? []).map((link) => link.receipt));

const overlap = (a: Payment, b: Payment) =>
  a.parts.some(({ charge }) => b.parts.some((other) => other.charge === charge));

interface Plan {
  made: Payment[];
  /** The orders that still need a payment. */
  waiting: Receipt[];
}

/** A payment for `start`, and a new one for each order that loses a charge by it. */
function findRoom(state: MatchState, start: Receipt, options: (order: Receipt) => Payment[]): Payment[] {
  // A queue for each number of waiting orders, so that the plan nearest to done is tried first.
  const queues: Plan[][] = Array.from({ length: MOST_ORDERS_MOVED }, () => []);
  const enqueue = (plan: Plan) => queues[plan.waiting.length]?.push(plan);
  enqueue({ made: [], waiting: [start] });
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const plan = queues.find(({ length }) => length > 0)?.shift();
    if (!plan) break;
    const { made, waiting } = plan;
    const [order, ...rest] = waiting;
    if (!order) return made;
    const moved = [...made.map((payment) => payment.order), ...waiting];
    for (const payment of options(order)) {
      const displaced = [...holdersOf(state, payment)].filter((holder) => !moved.includes(holder));
      const isPossible =
        moved.length + displaced.length <= MOST_ORDERS_MOVED &&
        displaced.every((holder) => mayMove(state, holder)) &&
        !made.some((other) => overlap(payment, other));
      if (isPossible) enqueue({ made: [...made, payment], waiting: [...rest, ...displaced] });
    }
  }
  return [];
}

/** Moves charges between orders only where that pays one more order, and leaves none less paid. */
export function shiftOrders(state: MatchState): void {
  const known = new Map<Receipt, Payment[]>();
  const options = (order: Receipt) => {
    const payments = known.get(order) ?? paymentsOf(state, order);
    known.set(order, payments);
    return payments;
  };
  for (const start of state.candidates.keys()) {
    if (!state.isUntouched(start) || !mayMove(state, start)) continue;
    const payments = findRoom(state, start, options);
    // With nothing to move, it has several sets of free charges, which is a question for the user.
    if (payments.length < 2) continue;
    for (const { order } of payments) state.unlink(order);
    for (const { parts } of payments) {
      const [whole] = parts;
      if (whole && parts.length === 1) state.link(whole, "exact");
      else linkParts(state, parts);
    }
  }
}
