import { addDays, dayNumber } from "@/lib/base/dates";
import { reconcile } from "@/lib/features/memories/reconcile/reconcile";
import { type BankRow, toCharge } from "@/lib/features/memories/reconcile/to-charge";
import { type PurchaseRow, toReceipt } from "@/lib/features/memories/reconcile/to-receipt";
import type { Charge, Choices, Receipt } from "@/lib/features/memories/reconcile/types";

/** Day 1 is 1 March 2026. */
export const on = (day: number) => addDays("2026-02-28", day);

let made = 0;

/** `cents` is positive for money out. */
export function charge(day: number, cents: number, description: string, more: Partial<BankRow> = {}): Charge {
  const id = `charge-${made++}`;
  const account = more.accountName ?? "Main";
  return toCharge({
    id,
    importKey: id,
    accountId: account,
    accountName: account,
    date: on(day),
    amountMinor: -cents,
    currency: "USD",
    description,
    bankLabel: null,
    isPending: false,
    originalAmountMinor: null,
    originalCurrency: null,
    ...more,
  });
}

export const item = (name: string, price: string | null = null, quantity = 1) => ({
  name,
  price,
  quantity,
  size: null,
  color: null,
  variant: null,
  notes: null,
});

export function receipt(
  day: number,
  cents: number | null,
  merchant: string,
  more: Partial<PurchaseRow> = {},
): Receipt {
  const id = `receipt-${made++}`;
  return toReceipt({
    id,
    fingerprint: id,
    kind: "purchase",
    status: "active",
    merchant,
    amountMinor: cents,
    chargedMinor: null,
    currency: "USD",
    date: on(day),
    orderId: null,
    items: [],
    description: "",
    emailContext: "",
    processor: null,
    paidWith: null,
    otherNames: [],
    isShipped: false,
    payLater: false,
    stayFrom: null,
    stayUntil: null,
    ...more,
  });
}

export type Entry = Charge | Receipt;

export function split(entries: Entry[], choices: Partial<Choices> = {}) {
  return {
    receipts: entries.filter((entry) => "items" in entry),
    charges: entries.filter((entry) => "descriptor" in entry),
    choices: {
      pairs: [],
      counting: new Map(),
      household: new Set<string>(),
      standing: [],
      repayments: new Map(),
      ...choices,
    },
  };
}

/** `covered` are the first and last day for which the main account's rows are known. */
type Said = Partial<Choices> & { covered?: [number, number] };

export function run(entries: Entry[], { covered, ...said }: Said = {}) {
  const { receipts, charges, choices } = split(entries, said);
  const [from, until] = covered?.map((day) => dayNumber(on(day))) ?? [];
  const steps = reconcile(receipts, charges, choices, covered ? [{ accountId: "Main", from, until }] : []);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** "450 exact, 450 charge, waits": each memory's cents and basis, largest first, then each waiting receipt. */
export function outcome(entries: Entry[], said: Said = {}): string {
  const { memories, doubts } = run(entries, said);
  const listed = memories.toSorted((a, b) => b.minor - a.minor || a.basis.localeCompare(b.basis));
  const waiting = [...new Set(doubts.map((doubt) => doubt.receipt))];
  return [...listed.map(({ minor, basis }) => `${minor} ${basis}`), ...waiting.map(() => "waits")].join(", ");
}
