import type { Day } from "@/lib/base/dates";
import { toDecimal } from "@/lib/base/money";
import { everydayCharges } from "./habits";
import { chargesOf, ORDERS } from "./orders";
import { SAMPLE_CURRENCY, type SampleCharge } from "./types";

/** Newest first, as banks list them. */
export function sampleCharges(today: Day): SampleCharge[] {
  const charges = [...everydayCharges(today), ...ORDERS.flatMap((order) => chargesOf(order, today))];
  return charges.sort((a, b) => b.day.localeCompare(a.day));
}

export function cardExport(charges: SampleCharge[]): Uint8Array {
  const rows = charges.map(
    ({ day, descriptor, minor }) => `${day},"${descriptor}",${toDecimal(-minor, SAMPLE_CURRENCY)}`,
  );
  return Buffer.from(["Transaction Date,Description,Amount", ...rows].join("\r\n"));
}
