import fc from "fast-check";
import { expect, test } from "vitest";
import { sumOf } from "@/lib/base/collections";
import { affectedDays, isAtEdge } from "@/lib/features/memories/reconcile/affected-days";
import type { PlannedMemory } from "@/lib/features/memories/reconcile/types";
import { holds } from "@/lib/features/memories/reconcile/windows";
import { charge, type Entry, item, on, outcome, receipt, run, split } from "./entries";

const SHOPS = [
  ["Amazon", "AMZN Mktp US*1A2B3"],
  ["Joe's Pizza", "TST* JOES PIZZA"],
  ["Starbucks", "STARBUCKS 0012"],
  ["Fernwood", "PAYPAL *FERNWOOD"],
] as const;

/** Few shops and few amounts, so that records compete for each other. */
function entries(lastDay: number) {
  const makers: ((day: number, cents: number, shop: (typeof SHOPS)[number]) => Entry)[] = [
    (day, cents, [name]) => receipt(day, cents, name),
    (day, cents, [name]) => receipt(day, cents, name, { processor: "PayPal" }),
    (day, cents, [name]) => receipt(day, cents, name, { kind: "refund" }),
    (day, cents, [name]) => receipt(day, cents, name, { status: "cancelled" }),
    (day, cents, [name]) => receipt(day, cents, name, { payLater: true, stayFrom: on(day + 20) }),
    (day, cents, [, text]) => charge(day, cents, text),
    (day, cents, [, text]) => charge(day, cents, text),
    (day, cents, [, text]) => charge(day, -cents, text),
    (day, cents, [, text]) => charge(day, cents, text, { isPending: true }),
    (day, cents, [name]) => receipt(day, cents, name, { origin: "paper" }),
    (day, cents, [name]) => receipt(day, cents, name, { origin: "hand", paidWith: "Cash" }),
    (day, cents) => charge(day, cents, "ATM WITHDRAWAL"),
    (day, cents) => charge(day, cents / 4, "AFTERPAY"),
    (day, cents) => charge(day, cents, "PAYPAL INST XFER"),
    (day, cents) => charge(day, -cents, "General Card Deposit", { accountName: "PayPal" }),
  ];
  const entry = fc
    .tuple(
      fc.constantFrom(...makers),
      fc.noBias(fc.integer({ min: 1, max: lastDay })),
      fc.constantFrom(400, 600, 1000, 1200),
      fc.constantFrom(...SHOPS),
    )
    .map(([make, day, cents, shop]) => make(day, cents, shop));
  return {
    entry,
    records: (count: number) => fc.array(entry, { minLength: count / 2, maxLength: count, size: "max" }),
  };
}

const lineOf = ({ source, sourceIds, date, minor, basis, refundOfId }: PlannedMemory) =>
  `${source.id} ${sourceIds} ${date} ${minor} ${basis} ${refundOfId}`;

const linesOf = (records: Entry[], keep: (day: number) => boolean = () => true) =>
  run(records, { covered: [1, 6000] })
    .memories.filter(({ source }) => keep(source.day))
    .map(lineOf)
    .sort();

test("the order of arrival does not matter", () => {
  const shuffled = entries(30)
    .records(40)
    .chain((records) =>
      fc.tuple(fc.constant(records), fc.shuffledSubarray(records, { minLength: records.length })),
    );
  fc.assert(
    fc.property(
      shuffled,
      ([records, reordered]) => void expect(linesOf(reordered)).toEqual(linesOf(records)),
    ),
    { seed: 4, numRuns: 200 },
  );
});

test("no receipt counts both by itself and through a charge, beyond what is still to be charged", () => {
  fc.assert(
    fc.property(entries(30).records(40), (records) => {
      const { memories } = run(records);
      expect(new Set(memories.map(({ source }) => source.id)).size).toBe(memories.length);
      for (const { receipt: own, basis } of memories.filter(({ charge }) => !charge)) {
        const shares = memories.filter(({ sourceIds }) => own && sourceIds.includes(own.id));
        expect(Math.abs(shares.reduce((sum, { minor }) => sum + minor, 0))).toBe(own?.minor);
        expect(shares.length > 1).toBe(basis === "remainder");
      }
    }),
    { seed: 4, numRuns: 200 },
  );
});

test("purchases that each have a receipt and a charge count once, however they overlap", () => {
  const purchase = fc.tuple(
    fc.integer({ min: 1, max: 25 }),
    fc.integer({ min: 0, max: 5 }),
    fc.constantFrom(400, 450, 850),
    fc.constantFrom(...SHOPS),
  );
  fc.assert(
    fc.property(fc.array(purchase, { minLength: 1, maxLength: 40, size: "max" }), (purchases) => {
      const records = purchases.flatMap(([day, lag, cents, [name, text]]) => [
        receipt(day, cents, name),
        charge(day + lag, cents, text),
      ]);
      const expected = purchases.map(([, , cents]) => cents).sort((a, b) => b - a);
      expect(outcome(records)).toBe(expected.map((cents) => `${cents} exact`).join(", "));
    }),
    { seed: 4, numRuns: 200 },
  );
});

const fewPrices = fc.integer({ min: 7, max: 26 }).map((dollars) => dollars * 100 - 1);

test.each([
  { shop: "two orders a day", price: fc.integer({ min: 500, max: 9500 }), days: 100, slowest: 5 },
  { shop: "few prices", price: fewPrices, days: 300, slowest: 5 },
  { shop: "few prices and slow parcels", price: fewPrices, days: 300, slowest: 12 },
])(
  "orders at a shop with $shop, many charged item by item, add up to their charges",
  ({ price, days, slowest }) => {
    const prices = fc.array(fc.noBias(price), { minLength: 1, maxLength: 3 });
    const lags = fc.array(fc.noBias(fc.integer({ min: 0, max: slowest })), { minLength: 3, maxLength: 3 });
    const order = fc.tuple(fc.noBias(fc.integer({ min: 1, max: days })), prices, fc.boolean(), lags);
    fc.assert(
      fc.property(fc.array(order, { minLength: 200, maxLength: 200 }), (orders) => {
        const records = orders.flatMap(([day, costs, isInParts, lag], number) => {
          const taxed = costs.map((cents) => Math.round(cents * 1.08));
          const items = costs.map((cents, at) => item(`Thing ${at}`, (cents / 100).toFixed(2)));
          const charged = isInParts ? taxed : [sumOf(taxed)];
          return [
            receipt(day, sumOf(taxed), "Amazon", { items, orderId: `114-${1_000_000 + number}-7654321` }),
            ...charged.map((cents, at) => charge(day + lag[at], cents, "AMZN Mktp US")),
          ];
        });
        expect(run(records).memories.filter((memory) => !memory.charge)).toEqual([]);
      }),
      { seed: 4, numRuns: 30, endOnFailure: true },
    );
  },
);

test.each([
  { history: "sparse", days: 6000, size: 300, numRuns: 100 },
  { history: "busy", days: 2000, size: 1500, numRuns: 25 },
])(
  "reconciling only the affected days of a $history history equals a full run",
  ({ days, size, numRuns }) => {
    const { entry, records } = entries(days);
    let partialRuns = 0;
    fc.assert(
      fc.property(records(size), entry, fc.boolean(), (others, changed, isAdded) => {
        const [before, after] = isAdded ? [others, [...others, changed]] : [[...others, changed], others];
        const stale = {
          from: changed.day,
          until: changed.day + ("stay" in changed && changed.stay ? 27 : 0),
        };
        const { affected, needed } = affectedDays(stale, split(after));
        const loaded = after.filter(({ day }) => holds(needed, day));
        const atEdge = (day) => isAtEdge(affected, day);
        if (linesOf(loaded, atEdge).join() !== linesOf(before, atEdge).join()) return;
        if (loaded.length < after.length) partialRuns++;
        const patched = [
          ...linesOf(before, (day) => !holds(affected, day)),
          ...linesOf(loaded, (day) => holds(affected, day)),
        ];
        expect(patched.sort()).toEqual(linesOf(after));
      }),
      { seed: 4, numRuns },
    );
    expect(partialRuns).toBeGreaterThan(numRuns / 2);
  },
);

test("a chain of displaced pairs that moves a late refund shows at the edge", () => {
  const days = Array.from({ length: 60 }, (_, index) => 6 + 5 * index);
  const before = [
    ...days.map((day) => charge(day, 450, "STARBUCKS 0012")),
    ...days.slice(0, -1).map((day) => receipt(day, 450, "Starbucks", { orderId: `A-100${day}` })),
    receipt(600, 450, "Starbucks", { kind: "refund", orderId: "A-100291" }),
    charge(601, -450, "STARBUCKS 0012"),
  ];
  const added = receipt(1, 450, "Starbucks");
  const after = [...before, added];
  const { affected } = affectedDays({ from: added.day, until: added.day }, split(after));
  const beyond = (day) => !holds(affected, day);
  const atEdge = (day) => isAtEdge(affected, day);
  expect(linesOf(after, beyond)).not.toEqual(linesOf(before, beyond));
  expect(linesOf(after, atEdge)).not.toEqual(linesOf(before, atEdge));
});
