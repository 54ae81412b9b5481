import { nameWords } from "@/lib/catalog/merchants/words";
import type { Steps } from "@/lib/platform/jobs/yield-to-requests";
import type { RowRole } from "@/lib/readers/descriptor/role";
import { applyStanding } from "../standing/apply";
import { drawDownCash, mayBeCharged } from "./cash";
import { inOrder } from "./dated";
import { findDuplicateCharges } from "./duplicate-charges";
import { joinDuplicates } from "./duplicate-receipts";
import { match } from "./match";
import type { MatchState } from "./match-state";
import { findOwedRefunds, type OwedRefund } from "./owed-refunds";
import { planCharge, planReceipt } from "./plan";
import { isRefund, originalFinder, wasRefunded } from "./refunds";
import type { Charge, Choices, Coverage, Pair, PlannedMemory, Receipt } from "./types";

interface Reconciled {
  memories: PlannedMemory[];
  /** Receipts that wait for review, each with the charges that may be its own. */
  doubts: Pair[];
  /** The memories that the user deleted, or said are not spending. */
  removed: PlannedMemory[];
  /** Money in that is neither a refund nor the user's own, moved. */
  income: Charge[];
  owed: OwedRefund[];
}

const COUNTED_ROLES: RowRole[] = ["spending", "refund", "perk", "credit"];

function countableCharges(
  sorted: Charge[],
  duplicates: Set<Charge>,
  { counting, household }: Choices,
): Charge[] {
  return sorted.filter((charge) => {
    if (charge.minor === 0) return false;
    return (
      counting.get(charge.id) === "spending" ||
      (COUNTED_ROLES.includes(charge.role) &&
        !duplicates.has(charge) &&
        !household.has(charge.personKey ?? ""))
    );
  });
}

/** Paid wholly by gift card or points: no money was spent, but the thing is owned. */
const hasValue = ({ totalMinor, items }: Receipt) =>
  Boolean(totalMinor) || items.some(({ price }) => Number(price) > 0);

function planUncharged(receipt: Receipt, state: MatchState): PlannedMemory[] {
  if (receipt.status !== "active" || receipt.payLater || receipt.minor === null || state.doubts.has(receipt))
    return [];
  const outstanding = state.outstanding(receipt);
  if (state.linksOfReceipt.has(receipt))
    return outstanding > 0 ? [planReceipt(receipt, outstanding, "remainder")] : [];
  return outstanding > 0 || (hasValue(receipt) && !receipt.isRefund)
    ? [planReceipt(receipt, outstanding, "receipt")]
    : [];
}

/** A cancelled order's hold is released, never charged. */
const isReleasedHold = ({ charge, receipt }: PlannedMemory) =>
  charge?.isPending === true && receipt?.status === "cancelled";

function planRefundedOrders(
  receipts: Receipt[],
  state: MatchState,
  planned: PlannedMemory[],
): PlannedMemory[] {
  const refunds = planned.filter(({ minor }) => minor < 0);
  return receipts
    .filter((order) => order.status === "cancelled" && !order.isRefund && !order.payLater)
    .filter((order) => !state.linksOfReceipt.has(order) && wasRefunded(order, refunds))
    .map((order) => planReceipt(order, order.minor ?? 0, "receipt"));
}

/** Ties each refund to its purchase, and drops money in that nothing shows to be a refund. */
function settleRefunds(planned: PlannedMemory[], charges: Charge[], { counting }: Choices): PlannedMemory[] {
  const credits = charges.filter(({ role }) => role === "credit");
  const originalOf = originalFinder(planned);
  return planned.flatMap((memory) => {
    if (memory.minor >= 0) return memory;
    const { charge, receipt } = memory;
    const original = originalOf(memory);
    const isUnexplained = charge?.role === "credit" && !receipt && counting.get(charge.id) !== "spending";
    if (isUnexplained && !isRefund(charge, original, credits)) return [];
    return { ...memory, refundOfId: original?.memory.source.id ?? null };
  });
}

/** A repayment lowers the purchase's cost, so it takes that purchase's day. */
function planRepayments(
  payments: Charge[],
  planned: PlannedMemory[],
  { repayments }: Choices,
): PlannedMemory[] {
  return payments.flatMap((payment) => {
    const original = planned.find(({ sourceIds }) => sourceIds.includes(repayments.get(payment.id) ?? ""));
    if (!original) return [];
    const { date, merchant, source } = original;
    return { ...planCharge(payment, []), date, merchant, basis: "repayment" as const, refundOfId: source.id };
  });
}

function isRemoved({ source, sourceIds, standing }: PlannedMemory, { counting }: Choices): boolean {
  const own = counting.get(source.id);
  if (own) return own !== "spending";
  return standing?.isUncounted === true || sourceIds.some((id) => counting.get(id) === "deleted");
}

function incomeIn(
  charges: Charge[],
  duplicates: Set<Charge>,
  planned: PlannedMemory[],
  choices: Choices,
): Charge[] {
  const refunds = new Set(planned.map(({ charge }) => charge));
  const isFromHousehold = (charge: Charge) => {
    const words = nameWords(charge.descriptor);
    return [...choices.household].some((key) => key.split(" ").every((word) => words.includes(word)));
  };
  return charges
    .filter(({ minor, role }) => minor < 0 && (role === "income" || role === "credit"))
    .filter((charge) => !duplicates.has(charge) && !refunds.has(charge) && !isFromHousehold(charge));
}

/**
 * Decides which memories exist. It is pure, and sorts its inputs by their content, so the order in which
 * they arrived cannot matter. Deleted records still take part in matching: otherwise deleting a charge
 * would set its receipt free to count in its place.
 */
export function* reconcile(
  purchases: Receipt[],
  charges: Charge[],
  choices: Choices,
  coverage: Coverage[],
): Steps<Reconciled> {
  const receipts = joinDuplicates(purchases);
  const sorted = charges.toSorted(inOrder);
  const duplicates = findDuplicateCharges(sorted, coverage);
  const repayments = sorted.filter(({ id }) => choices.repayments.has(id));
  const countable = countableCharges(
    sorted.filter(({ id }) => !choices.repayments.has(id)),
    duplicates,
    choices,
  );
  const state = yield* match(mayBeCharged(receipts, choices), countable, choices, coverage);
  const planned = [
    ...countable.map((charge) => planCharge(charge, state.linksOfCharge.get(charge) ?? [])),
    ...receipts.flatMap((receipt) => planUncharged(receipt, state)),
  ].filter((memory) => !isReleasedHold(memory));
  yield;
  const settled = settleRefunds(
    [...planned, ...planRefundedOrders(receipts, state, planned)],
    countable,
    choices,
  );
  yield;
  const owed = findOwedRefunds(state, settled, choices, coverage);
  // An overdue refund is owed, and lowers nothing until it arrives.
  const overdue = new Set(owed.filter(({ isOverdue }) => isOverdue).map(({ receipt }) => receipt.id));
  const all = [
    ...settled.filter(({ source }) => !overdue.has(source.id)),
    ...planRepayments(repayments, settled, choices),
  ].map((memory) => applyStanding(memory, choices.standing));
  return {
    owed,
    income: incomeIn(sorted, duplicates, all, choices),
    memories: drawDownCash(all.filter((memory) => !isRemoved(memory, choices))),
    removed: all.filter((memory) => isRemoved(memory, choices)),
    doubts: [...state.doubts.values()]
      .flat()
      .filter(({ receipt }) => choices.counting.get(receipt.id) !== "deleted"),
  };
}
