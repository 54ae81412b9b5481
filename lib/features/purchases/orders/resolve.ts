import { formatDay, toDbDate } from "@/lib/base/dates";
import { toMinor } from "@/lib/base/money";
import type { PurchaseItem } from "@/lib/catalog/item";
import type { PurchaseStatus } from "@/lib/platform/db/generated/client";
import { describe } from "@/lib/readers/receipt/describe";
import { CASH, SURE } from "@/lib/readers/receipt/reading";
import type { StoredEdits } from "../contract";
import type { Cancelled } from "./cancel";
import { combine } from "./combine";
import { type Grouping, groupByOrder, isSameOrder } from "./group";
import { applyItemEdits, joinItemEdits, type KeyedItem } from "./item-edits";
import { isLooseCancellation, refundsCancelled } from "./loose-cancellations";
import { type FiledReading, isFinal, type OrderMail } from "./members";

function tenderOf(
  { paidWith }: FiledReading,
  { paidInCash = paidWith === CASH }: StoredEdits,
): string | null {
  if (paidInCash) return CASH;
  return paidWith === CASH ? null : paidWith;
}

/** The columns of a PurchaseContext that show a reading, with the user's edits over it. */
function columnsOf(reading: FiledReading, edits: StoredEdits = {}, editedItems?: PurchaseItem[]) {
  const { emailContext, processor, isShipped, payLater, stayFrom, stayUntil, confidence, doubt } = reading;
  const { merchant = reading.merchant, currency = reading.currency } = edits;
  const items = editedItems ?? reading.items;
  const { amount = reading.total, date = reading.date, orderId = reading.orderId } = edits;
  const kind = edits.kind ?? (reading.kind === "refund" ? "refund" : "purchase");
  const amountMinor = amount === null ? null : toMinor(amount, currency);
  const creditMinor = reading.paidFromCredit ? toMinor(reading.paidFromCredit, currency) : null;
  const isRenamed = edits.merchant || editedItems || edits.kind;
  return {
    kind,
    merchant,
    amountMinor,
    chargedMinor: amountMinor !== null && creditMinor ? Math.max(0, amountMinor - creditMinor) : null,
    currency,
    date: toDbDate(date),
    orderId,
    description: edits.description ?? (isRenamed ? describe({ kind, merchant, items }) : reading.description),
    emailContext,
    processor,
    paidWith: tenderOf(reading, edits),
    origin: reading.origin ?? null,
    otherNames: reading.otherNames,
    deliveryDate: reading.deliveryDate ? toDbDate(reading.deliveryDate) : null,
    isShipped,
    // They are parts of the sum that was read.
    shipments: (amount === reading.total && currency === reading.currency && reading.shipments) || [],
    payLater,
    stayFrom: stayFrom ? toDbDate(stayFrom) : null,
    stayUntil: stayUntil ? toDbDate(stayUntil) : null,
    confidence,
    doubt,
  };
}

export type Resolved = ReturnType<typeof columnsOf> & {
  status: PurchaseStatus;
  mergedIntoId: string | null;
  items: KeyedItem[];
};

export const NO_ORDER_FOUND = "A cancellation, but no order was found for it, so nothing was changed.";
const DOUBTFUL = 0.6;
const UNDATED = {
  mail: "Neither the receipt nor its mail has a date.",
  paper: "No date could be read on it.",
};

function statusOf({ order, isCancelled }: Cancelled, edits: StoredEdits): PurchaseStatus {
  if (edits.deleted) return "deleted";
  if (isCancelled) return "cancelled";
  const hasAmount = (edits.amount ?? order.total) !== null;
  return hasAmount && (order.confidence >= SURE || edits.confirmed) ? "active" : "review";
}

function wasRefunded(readings: FiledReading[], all: OrderMail[]): boolean {
  const [order] = readings;
  const notices = readings.filter(isLooseCancellation);
  return all
    .map(({ reading }) => reading)
    .filter(({ kind, total }) => kind === "refund" && total !== null)
    .some(
      (refund) =>
        readings.some((reading) => isSameOrder(reading, refund)) ||
        notices.some((notice) => order && refundsCancelled(refund, notice, order)),
    );
}

/** What an order's own mails do not tell: that it may have been cancelled or billed anew, or that its day is a guess. */
function withDoubts(
  combined: Cancelled,
  { notice, bill }: { notice?: FiledReading; bill?: FiledReading },
  edits: StoredEdits,
): Cancelled {
  const doubts = [
    combined.doubt,
    notice &&
      !isFinal(combined.order) &&
      `A cancellation of ${formatDay(notice.date)} has no order number, and may be about this order.`,
    bill &&
      !isFinal(combined.order) &&
      `A bill of ${formatDay(bill.date)} names this sum as its earlier total, and may replace this one.`,
    combined.order.isUndated && !edits.date && UNDATED[combined.order.origin ? "paper" : "mail"],
  ].filter(Boolean);
  if (doubts.length === 0) return combined;
  const doubt = [combined.order.doubt ?? [], doubts].flat().join(" ");
  const confidence = Math.min(combined.order.confidence, DOUBTFUL);
  return { ...combined, order: { ...combined.order, doubt, confidence } };
}

function describeUnmatched({ length }: OrderMail[][] = []): string {
  if (length === 0) return NO_ORDER_FOUND;
  return `A cancellation with no order number. The ${length === 1 ? "order" : `${length} orders`} that it may be about went to review.`;
}

function resolveGroup(
  group: OrderMail[],
  all: OrderMail[],
  { suspects, replaced }: Grouping,
): [string, Resolved][] {
  const readings = group.map(({ reading }) => reading);
  const isRefunded = wasRefunded(readings, all);
  const combined = combine(readings, isRefunded);
  // The oldest row stands for the order, whatever it says, so that memories and links to it stay valid.
  const rows = group.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const head = rows.find(({ reading }) => reading.kind !== "cancellation");
  const edits = rows.reduceRight<StoredEdits>((later, row) => Object.assign(later, row.edits), {});
  const itemEdits = joinItemEdits(rows.map((row) => row.itemEdits ?? {}));
  const [notice] = [...suspects].find(([, orders]) => !isRefunded && orders.includes(group)) ?? [];
  return group.map((mail) => {
    const { id, reading, itemKeys } = mail;
    if (!combined || id !== head?.id) {
      const doubt = head ? reading.doubt : describeUnmatched(suspects.get(mail));
      return [
        id,
        { ...columnsOf(reading), doubt, status: "merged", mergedIntoId: head?.id ?? null, items: [] },
      ];
    }
    const judged = withDoubts(combined, { notice: notice?.reading, bill: replaced.get(group) }, edits);
    const status = statusOf(judged, edits);
    const items = applyItemEdits(judged.order.items, itemEdits, itemKeys);
    const editedItems = Object.keys(itemEdits).length > 0 ? items : undefined;
    return [id, { ...columnsOf(judged.order, edits, editedItems), status, mergedIntoId: null, items }];
  });
}

/** What each row shows, by id. It depends on which mails there are, never on the order that they came in. */
export function resolveOrders(members: OrderMail[]): Map<string, Resolved> {
  const grouping = groupByOrder(members);
  return new Map(grouping.groups.flatMap((group) => resolveGroup(group, members, grouping)));
}
