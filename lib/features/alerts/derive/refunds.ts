import { groupBy, sumOf } from "@/lib/base/collections";
import { addDays, type Day, formatDay } from "@/lib/base/dates";
import { formatMoney } from "@/lib/base/money";
import { squash } from "@/lib/base/text";
import type { Payment } from "@/lib/features/memories";
import { REFUND_DUE, REFUND_GRACE } from "@/lib/features/memories/contract";
import type { Finding } from "../finding";
import type { Order, OrderItem, Records } from "../records";
import { draft, isCovered, orderName } from "./wording";

/** A parcel takes about a week to get back to the shop. */
const RETURN_POST_DAYS = 7;
const ASKED_FOR_DAYS = 90;
/** A credit of less than this share of an item's price is a price match or the postage. */
const LEAST_REFUND_SHARE = 0.5;

interface Pending {
  key: string;
  order: Order;
  minor: number;
  dueDay: Day;
  accountId: string | null;
  isOverdue: boolean;
  finding: Pick<Finding, "text" | "evidence" | "memoryIds" | "message" | "onSettled">;
}

/** What a shop sends once it has been chased is too late to be paired with its mail. */
const cameLate = ({ minor, currency, dueDay, originalId }: Records["owed"][number], { payments }: Records) =>
  payments.some(
    (credit) =>
      credit.minor === -minor &&
      credit.currency === currency &&
      credit.day > dueDay &&
      credit.basis !== "repayment" &&
      !credit.purchaseId &&
      originalId !== null &&
      credit.refundOfId === originalId,
  );

function promised(records: Records): Pending[] {
  return records.owed
    .filter((refund) => !cameLate(refund, records))
    .flatMap(({ purchaseId, day, dueDay, minor, paidMinor, currency, originalId, accountId, isOverdue }) => {
      const order = records.orders.get(purchaseId);
      if (!order) return [];
      const [missing, whole, paid] = [minor, minor + paidMinor, paidMinor].map((each) =>
        formatMoney({ minor: each, currency }),
      );
      const shown = paidMinor > 0 ? `only ${paid} has arrived` : "it has not arrived";
      const finding = {
        text:
          paidMinor > 0
            ? `${order.merchant}'s refund is ${missing} short.`
            : `${order.merchant}'s refund of ${missing} has not arrived.`,
        evidence: [
          `On ${formatDay(day)} it promised ${whole} for ${orderName(order)}, due by ${formatDay(dueDay)}.`,
        ],
        memoryIds: originalId ? [originalId] : [],
        message: draft(order, "Missing refund", [
          `On ${formatDay(day)} you confirmed a refund of ${whole} for ${orderName(order)}, but ${shown}.`,
          `Please send the ${missing}, or give me the reference of the payment.`,
        ]),
        onSettled: paidMinor > 0 ? undefined : { countRefund: purchaseId },
      };
      return {
        key: `refund${paidMinor > 0 ? "-short" : ""}:${purchaseId}`,
        order,
        minor,
        dueDay,
        accountId,
        isOverdue,
        finding,
      };
    });
}

function isSameItem(a: Pick<OrderItem, "name">, b: Pick<OrderItem, "name">): boolean {
  const [first, second] = [squash(a.name), squash(b.name)];
  return first !== "" && second !== "" && (first.startsWith(second) || second.startsWith(first));
}

/** Whether a refund has been promised or paid for this item. One that names no item could be for any that it is large enough for. */
export function isRefunded(item: OrderItem, memories: Payment[], records: Records, since = ""): boolean {
  const isOwn = (id: string | null) => memories.some((memory) => memory.id === id);
  const refunds = [
    ...records.payments.filter(({ refundOfId, basis }) => isOwn(refundOfId) && basis !== "repayment"),
    ...records.owed.filter(({ originalId }) => isOwn(originalId)),
  ];
  return refunds.some(({ purchaseId, day, minor }) => {
    const named = records.orders.get(purchaseId)?.items ?? [];
    return named.length > 0
      ? named.some((other) => isSameItem(item, other))
      : day >= since && Math.abs(minor) >= (item.minor ?? 0) * LEAST_REFUND_SHARE;
  });
}

/** The user said that they returned it, and neither a mail nor a credit has come since. */
function returned(records: Records): Pending[] {
  const bought = records.payments.filter(({ purchaseId, minor }) => purchaseId && minor > 0);
  return [...groupBy(bought, ({ purchaseId }) => purchaseId)].flatMap(([purchaseId, memories]) => {
    const order = records.orders.get(purchaseId);
    const items =
      order?.items.filter((item) => item.returnedOn && !isRefunded(item, memories, records, order.day)) ?? [];
    const day = items
      .flatMap(({ returnedOn }) => returnedOn ?? [])
      .sort()
      .at(-1);
    const minor = sumOf(items.map((item) => item.minor ?? 0));
    if (!order || !day || minor === 0) return [];
    const dueDay = addDays(day, RETURN_POST_DAYS + REFUND_DUE);
    const accountId = memories[0]?.accountId ?? null;
    const [names, sum] = [
      items.map(({ name }) => name).join(", "),
      formatMoney({ minor, currency: order.currency }),
    ];
    const finding = {
      text: `${order.merchant} has not refunded the ${sum} for what you returned.`,
      evidence: [`You returned ${names} on ${formatDay(day)}.`],
      memoryIds: memories.map(({ id }) => id),
      message: draft(order, "Refund for my return", [
        `On ${formatDay(day)} I returned ${names} from ${orderName(order)}, and I have had no refund.`,
        `Please send the ${sum} and its tax.`,
      ]),
    };
    const isOverdue = isCovered(records, accountId, day, addDays(dueDay, REFUND_GRACE));
    return { key: `returned:${order.id}`, order, minor, dueDay, accountId, isOverdue, finding };
  });
}

/** One question an account, however many refunds wait on its rows. */
function askForData(waiting: Pending[], { accounts }: Records): Finding[] {
  return [...groupBy(waiting, ({ accountId }) => accountId)].flatMap(([accountId, own]) => {
    const [latest] = own.toSorted((a, b) => b.dueDay.localeCompare(a.dueDay));
    if (!latest) return [];
    return {
      key: `data:${latest.key}`,
      kind: "data_wanted",
      text: `Did ${own.length > 1 ? `${own.length} refunds` : `${latest.order.merchant}'s refund`} arrive?`,
      evidence: own.map(
        ({ order, minor, dueDay }) =>
          `${formatMoney({ ...order, minor })} from ${order.merchant} was due by ${formatDay(dueDay)}.`,
      ),
      nextStep: `Add the latest rows of ${accounts.get(accountId) ?? "the card that paid"}, and Keepsake will check.`,
      stake: null,
      dueDate: null,
      memoryIds: [],
      purchaseId: latest.order.id,
      link: "/settings/bank",
    };
  });
}

export function refundAlerts(records: Records): Finding[] {
  const { today, accounts } = records;
  const awaited = [...promised(records), ...returned(records)];
  const unknown = awaited.filter(
    ({ isOverdue, dueDay }) =>
      !isOverdue && addDays(dueDay, REFUND_GRACE) < today && addDays(dueDay, ASKED_FOR_DAYS) > today,
  );
  const missing = awaited
    .filter(({ isOverdue }) => isOverdue)
    .map(
      ({ key, order, minor, dueDay, accountId, finding }): Finding => ({
        ...finding,
        key,
        kind: "refund_missing",
        evidence: [...finding.evidence, `${accounts.get(accountId)} shows no such credit since.`],
        nextStep: "Ask the shop for it. If that fails, your card's issuer can dispute the charge.",
        stake: { minor, currency: order.currency },
        dueDate: dueDay,
        purchaseId: order.id,
      }),
    );
  // Somebody who gives Keepsake only mail has chosen not to add a bank.
  return [...missing, ...(accounts.size > 0 ? askForData(unknown, records) : [])];
}
