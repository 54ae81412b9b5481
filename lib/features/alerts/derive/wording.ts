import { type Day, formatDay } from "@/lib/base/dates";
import { formatMoney } from "@/lib/base/money";
import type { Payment } from "@/lib/features/memories";
import type { Finding } from "../finding";
import type { Order, Records } from "../records";

const NOBODY_READS = /no-?reply|do-?not-?reply|auto-?confirm|notif|mailer/i;
/** Narrow, since it goes into a mailto: link. */
const PLAIN_ADDRESS = /^[\w.+-]+@[\w.-]+$/;

export const chargeLine = (payment: Payment, { accounts }: Records): string =>
  `${formatMoney(payment)} on ${formatDay(payment.day)}, ${accounts.get(payment.accountId) ?? "by its receipt"}: ${payment.descriptor ?? payment.merchant}`;

export const orderName = ({ orderId, day }: Order): string =>
  orderId ? `order ${orderId}` : `the order of ${formatDay(day)}`;

export function draft(order: Order | undefined, subject: string, sentences: string[]): Finding["message"] {
  const address = order?.senderAddress ?? "";
  return {
    to: PLAIN_ADDRESS.test(address) && !NOBODY_READS.test(address) ? address : "",
    subject: order?.orderId ? `${subject}: order ${order.orderId}` : subject,
    body: `Hello,\n\n${sentences.join(" ")}\n\nThank you.`,
  };
}

/** Whether one account's rows are known for all of these days. */
export const isCovered = ({ coverage }: Records, accountId: string | null, from: Day, until: Day): boolean =>
  coverage.some(
    (stretch) => stretch.accountId === accountId && stretch.from <= from && stretch.until >= until,
  );
