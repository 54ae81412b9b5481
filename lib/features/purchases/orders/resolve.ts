import { toDbDate } from "@/lib/base/dates";
import { toMinor } from "@/lib/base/money";
import type { PurchaseItem } from "@/lib/catalog/item";
import type { PurchaseStatus } from "@/lib/platform/db/generated/client";
import { describe } from "@/lib/readers/receipt/describe";
import { SURE } from "@/lib/readers/receipt/reading";
import type { StoredEdits } from "../contract";
import { combine } from "./combine";
import { groupByOrder, isSameOrder } from "./group";
import { applyItemEdits, joinItemEdits, type KeyedItem } from "./item-edits";
import type { FiledReading, OrderMail } from "./members";

/** The columns of a PurchaseContext that show a reading, with the user's edits over it. */
export function columnsOf(reading: FiledReading, edits: StoredEdits = {}, editedItems?: PurchaseItem[]) {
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
    paidWith: reading.paidWith,
    otherNames: reading.otherNames,
    deliveryDate: reading.deliveryDate ? toDbDate(reading.deliveryDate) : null,
    isShipped,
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

function statusOf(order: FiledReading, isCancelled: boolean, edits: StoredEdits): PurchaseStatus {
  if (edits.deleted) return "deleted";
  if (isCancelled) return "cancelled";
  const hasAmount = (edits.amount ?? order.total) !== null;
  return hasAmount && (order.confidence >= SURE || edits.confirmed) ? "active" : "review";
}

function resolveGroup(group: OrderMail[], all: OrderMail[]): [string, Resolved][] {
  const readings = group.map(({ reading }) => reading);
  const refunds = all.filter(({ reading }) => reading.kind === "refund" && reading.total !== null);
  const wasRefunded = refunds.some((refund) =>
    readings.some((reading) => isSameOrder(reading, refund.reading)),
  );
  const combined = combine(readings, wasRefunded);
  // The oldest row stands for the order, whatever it says, so that memories and links to it stay valid.
  const rows = group.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const head = rows.find(({ reading }) => reading.kind !== "cancellation");
  const edits = rows.reduceRight<StoredEdits>((later, row) => Object.assign(later, row.edits), {});
  const itemEdits = joinItemEdits(rows.map((row) => row.itemEdits ?? {}));
  return group.map(({ id, reading, itemKeys }) => {
    if (!combined || id !== head?.id)
      return [id, { ...columnsOf(reading), status: "merged", mergedIntoId: head?.id ?? null, items: [] }];
    const status = statusOf(combined.order, combined.isCancelled, edits);
    const items = applyItemEdits(combined.order.items, itemEdits, itemKeys);
    const editedItems = Object.keys(itemEdits).length > 0 ? items : undefined;
    return [id, { ...columnsOf(combined.order, edits, editedItems), status, mergedIntoId: null, items }];
  });
}

/** What each row shows, by id. It depends on which mails there are, never on the order that they came in. */
export function resolveOrders(members: OrderMail[]): Map<string, Resolved> {
  return new Map(groupByOrder(members).flatMap((group) => resolveGroup(group, members)));
}
