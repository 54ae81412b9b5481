import { addDays, type Day, daysBetween } from "@/lib/base/dates";
import { toDecimal } from "@/lib/base/money";
import { CARD_PAYMENT, everydayCharges } from "./habits";
import { PAST_ORDERS } from "./history";
import { chargesOf, ORDERS } from "./orders";
import { SAMPLE_CURRENCY, type SampleCharge } from "./types";

/** Newest first, as banks list them. */
export function sampleCharges(today: Day): SampleCharge[] {
  const charges = [
    ...everydayCharges(today),
    ...[...ORDERS, ...PAST_ORDERS].flatMap((order) => chargesOf(order, today)),
  ];
  return charges.sort((a, b) => b.day.localeCompare(a.day));
}

export function cardExport(charges: SampleCharge[]): Uint8Array {
  const rows = charges.map(
    ({ day, descriptor, minor }) => `${day},"${descriptor}",${toDecimal(-minor, SAMPLE_CURRENCY)}`,
  );
  return Buffer.from(["Transaction Date,Description,Amount", ...rows].join("\r\n"));
}

const PAY = { descriptor: "HARBOR DESIGN CO PAYROLL", minor: -43_500, pile: null };
const WITHDRAWAL = { descriptor: "ATM WITHDRAWAL 0412 PORTLAND OR", minor: 6000, pile: null };
const WITHDRAWAL_DAYS_AGO = 10;

/** Pay comes each week, the latest today, and the card's bill and some cash go out. */
export function checkingRows(card: SampleCharge[], today: Day): SampleCharge[] {
  const weeks = Math.floor(daysBetween(card.at(-1)?.day ?? today, today) / 7) + 1;
  const pay = Array.from({ length: weeks }, (_, week) => ({ ...PAY, day: addDays(today, -7 * week) }));
  const bills = card
    .filter(({ descriptor }) => descriptor === CARD_PAYMENT)
    .map((payment) => ({ ...payment, descriptor: "CREDIT CARD AUTOPAY", minor: -payment.minor }));
  return [...pay, ...bills, { ...WITHDRAWAL, day: addDays(today, -WITHDRAWAL_DAYS_AGO) }].sort((a, b) =>
    b.day.localeCompare(a.day),
  );
}
