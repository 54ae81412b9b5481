import { dayNumber } from "@/lib/base/dates";
import { isBilled } from "@/lib/catalog/categories";
import type { Shipment } from "@/lib/readers/receipt/reading";
import { DAYS_TO_POST } from "@/lib/readers/statement/posting";
import type { Charge, Coverage, Receipt } from "./types";

// Every distance, in days, over which one record can affect another.

/** Time zones, and receipts that are sent late. */
const CHARGE_BEFORE_RECEIPT = 2;
export const DAYS_TO_CHARGE = 7;
const CHARGE_AFTER_SHIPPED_ORDER = 14;
/** A bill is mailed weeks before it is collected, and a pre-order before it ships. Under a month, since both recur. */
const LATE_CHARGE = 25;
/** Four monthly instalments, the first of them at once. */
export const LAST_INSTALMENT = 95;
/** Only for charges that complete an order to the cent. */
const LAST_SHIPMENT = 30;
/** For a pre-order whose shipment is stated. */
const LAST_STATED_SHIPMENT = 365;
const CREDIT_BEFORE_REFUND_MAIL = 7;
const CREDIT_AFTER_REFUND_MAIL = 30;
/** Ten working days, where the mail promises nothing, and then how long a bank may take on top. */
export const REFUND_DUE = 14;
export const REFUND_GRACE = 7;
const AROUND_A_STAY = 7;
const STAY_OF_UNKNOWN_DATE = 60;
export const BETWEEN_DUPLICATE_RECEIPTS = 7;
/** A till's mail may come the next morning. */
export const BETWEEN_COPIES = 1;
/** How long after a withdrawal a cash purchase is taken to be paid from it. */
export const CASH_LASTS = 90;
export const BETWEEN_MIRRORED_ROWS = DAYS_TO_POST;
/** A hotel or a car hire holds a sum until the end of the trip. */
export const HOLD_FOR_A_TRIP = 31;
/** One export dates a row by its purchase, and another by its posting. */
export const BETWEEN_EXPORTS = 4;
export const REFUND_AFTER_PURCHASE = 90;
/** A trip is refunded when it is called off, and a faulty thing within its warranty. */
export const LATE_REFUND = 365;
/** Either way from a receipt for which the bank shows no charge. */
export const SECOND_LOOK = 60;
/** Pay comes at least this often. */
export const BETWEEN_WAGES = 31;
/** Past either end of a receipt's window. */
export const LINK_BY_HAND = 45;
/** The farthest that a record reaches from its own date, or from the end of its stay. */
export const LONGEST_REACH = STAY_OF_UNKNOWN_DATE + LINK_BY_HAND + BETWEEN_DUPLICATE_RECEIPTS;

export interface Span {
  from: number;
  until: number;
}

/** When a receipt's charge is expected, leaving aside any stay. */
export function postingWindow({ day, isRefund, isShipped }: Receipt): Span {
  if (isRefund) return { from: day - CREDIT_BEFORE_REFUND_MAIL, until: day + CREDIT_AFTER_REFUND_MAIL };
  const after = isShipped ? CHARGE_AFTER_SHIPPED_ORDER : DAYS_TO_CHARGE;
  return { from: day - CHARGE_BEFORE_RECEIPT, until: day + after };
}

/** When a charge of the very amount may still be the receipt's. */
export function lateWindow({ day, isRefund, isShipped, merchant }: Receipt): Span | null {
  const mayBeLate = !isRefund && (isShipped || isBilled(merchant.category));
  return mayBeLate ? { from: day, until: day + LATE_CHARGE } : null;
}

export function stayWindow({ day, stay, payLater }: Receipt): Span | null {
  if (stay) return { from: Math.max(day, stay.from - AROUND_A_STAY), until: stay.until + AROUND_A_STAY };
  return payLater ? { from: day, until: day + STAY_OF_UNKNOWN_DATE } : null;
}

/** A card is charged when the goods leave. */
export const shipmentWindow = ({ date }: Shipment): Span => ({
  from: dayNumber(date) - CHARGE_BEFORE_RECEIPT,
  until: dayNumber(date) + DAYS_TO_CHARGE,
});

/** All the days on which a charge is considered for this receipt. */
export function searchWindow(receipt: Receipt): Span {
  const { from, until } = postingWindow(receipt);
  const lastShipment = receipt.isShipped ? receipt.day + LAST_SHIPMENT : until;
  const ends = [lateWindow(receipt), stayWindow(receipt)].map((window) => window?.until ?? until);
  const stated = receipt.shipments.map((shipment) =>
    Math.min(shipmentWindow(shipment).until, receipt.day + LAST_STATED_SHIPMENT),
  );
  return { from, until: Math.max(until, lastShipment, ...ends, ...stated) };
}

export const spanOfDay = (day: number): Span => ({ from: day, until: day });

export const pad = ({ from, until }: Span, days: number): Span => ({
  from: from - days,
  until: until + days,
});

export const handLinkWindow = (receipt: Receipt): Span => pad(searchWindow(receipt), LINK_BY_HAND);

export const holds = (span: Span | null, day: number): boolean =>
  span !== null && span.from <= day && day <= span.until;

/** Whether all of that day's rows are known for the charge's account. */
export const isCoveredOn = (day: number, { accountId }: Charge, coverage: Coverage[]): boolean =>
  coverage.some((span) => span.accountId === accountId && holds(span, day));

export const hullOf = (days: number[]): Span => ({ from: Math.min(...days), until: Math.max(...days) });
