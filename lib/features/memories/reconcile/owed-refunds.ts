import { sumOf } from "@/lib/base/collections";
import { dayNumber } from "@/lib/base/dates";
import { compareMerchants } from "@/lib/catalog/merchants";
import { paidIn } from "./amount-fit";
import type { MatchState } from "./match-state";
import { planReceipt } from "./plan";
import { originalFinder } from "./refunds";
import type { Charge, Choices, Coverage, PlannedMemory, Receipt } from "./types";
import { holds, postingWindow, REFUND_DUE, REFUND_GRACE } from "./windows";

/** Rounding, or the exchange rate, takes this much off a refund. */
const SLACK = { share: 0.02, minor: 50 };

export interface OwedRefund {
  receipt: Receipt;
  minor: number;
  paidMinor: number;
  dueDay: number;
  original: PlannedMemory | null;
  isOverdue: boolean;
}

/** The credits that are this refund's, or may be. Counting the doubtful ones keeps a false alarm away. */
function creditsFor(receipt: Receipt, state: MatchState, unexplained: PlannedMemory[]): Charge[] {
  const pairs = state.linksOfReceipt.get(receipt) ?? state.doubts.get(receipt);
  if (pairs) return pairs.map(({ charge }) => charge);
  return unexplained.flatMap(({ charge, merchant }) =>
    charge &&
    holds(postingWindow(receipt), charge.day) &&
    compareMerchants(merchant, receipt.merchant) !== "different"
      ? charge
      : [],
  );
}

/** The refunds that mail promised to a card, and that no credit has made good. */
export function findOwedRefunds(
  state: MatchState,
  planned: PlannedMemory[],
  { counting }: Choices,
  coverage: Coverage[],
): OwedRefund[] {
  const promised = [...state.candidates.keys()].filter(
    ({ id, isRefund, status, minor }) => isRefund && status === "active" && minor && !counting.has(id),
  );
  if (promised.length === 0) return [];
  const originalOf = originalFinder(planned);
  const unexplained = planned.filter(({ minor, receipt }) => minor < 0 && !receipt);
  return promised.flatMap((receipt) => {
    const due = receipt.minor ?? 0;
    const paidMinor = sumOf(
      creditsFor(receipt, state, unexplained).map((charge) => paidIn(receipt.currency, charge) ?? due),
    );
    if (due - paidMinor <= Math.max(SLACK.minor, due * SLACK.share)) return [];
    const original = originalOf(planReceipt(receipt, due, "receipt"))?.memory ?? null;
    const dueDay = receipt.refundBy ? dayNumber(receipt.refundBy) : receipt.day + REFUND_DUE;
    const isOverdue = coverage.some(
      (span) =>
        span.accountId === original?.charge?.accountId &&
        holds(span, receipt.day) &&
        holds(span, dueDay + REFUND_GRACE),
    );
    return { receipt, minor: due - paidMinor, paidMinor, dueDay, original, isOverdue };
  });
}
