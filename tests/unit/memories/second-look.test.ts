import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { charge, type Entry, item, outcome, receipt, run } from "./entries";

const YEAR = { covered: [-100, 300] as [number, number] };
const AMAZON = "AMZN Mktp US*2K81Z0QX4";
const order = { orderId: "028-7710452-3318760" };
const billed = "028-7710452-3318760 AMAZON EU";
const twoThings = { items: [item("Desk lamp", "60.00"), item("Kettle", "40.00")] };
const plan = { items: [item("Monthly pass")] };

function cases(
  title: string,
  table: [string, Entry[], string][],
  said: Parameters<typeof outcome>[1] = YEAR,
) {
  describe(title, () => {
    test.each(table)("%s", (_, entries, expected) => expect(outcome(entries, said)).toBe(expected));
  });
}

// biome-ignore format: a table
cases("an order number in the bank's text", [
  ["less than the receipt, by a credit that it does not show", [receipt(1, 8999, "Amazon", { ...order, items: [item("Sander", "89.99")] }), charge(7, 6999, billed)], "6999 order"],
  ["seven weeks on, under another name", [receipt(1, 8000, "Marlowe", { orderId: "ML-448812" }), charge(50, 8000, "NORTHPAY ML448812")], "8000 exact"],
  ["one parcel of two", [receipt(1, 10000, "Amazon", { ...order, ...twoThings }), charge(3, 6000, billed)], "6000 shipment, 4000 remainder"],
  ["both parcels", [receipt(1, 10000, "Amazon", order), charge(3, 7000, billed), charge(45, 3000, billed)], "7000 shipment, 3000 shipment"],
  ["before another order's equal charge", [receipt(1, 5000, "Amazon", order), charge(1, 5000, AMAZON), charge(9, 4500, billed)], "5000 charge, 4500 order"],
  ["no number in the text, but the shop's one charge, in a file that begins later", [receipt(1, 8995, "Marlowe", { ...order, items: [item("Boots", "89.95")] }), charge(5, 6995, "MARLOWE")], "6995 charge, waits"],
  ["a refund less a fee", [receipt(1, 5000, "Amazon", { ...order, kind: "refund" }), charge(4, -4401, billed)], "-4401 order"],
  ["not a customer number on next month's charge", [receipt(1, 2999, "Ostra", { orderId: "4471902288", ...plan }), charge(32, 2999, "OSTRA KD 4471902288")], "2999 charge, 2999 receipt"],
  ["not every charge that bears a customer number", [receipt(1, 2999, "Ostra", { orderId: "4471902288" }), charge(2, 2999, "OSTRA KD 4471902288"), charge(16, 2999, "OSTRA KD 4471902288")], "2999 charge, 2999 exact"],
  ["not a short number inside a stranger's reference", [receipt(1, 5000, "Marlowe", { orderId: "448812" }), charge(2, 1200, "QUILLON REF 90448812771")], "5000 receipt, 1200 charge"],
], {});

// biome-ignore format: a table
cases("where the bank's rows cover the receipt's date", [
  ["a back order", [receipt(1, 61237, "Birch & Loom"), charge(47, 61237, "BIRCH AND LOOM")], "61237 likely"],
  ["a service that charges late, at a round price", [receipt(1, 15000, "Tarn Plumbing"), charge(12, 15000, "TARN PLUMBING")], "15000 charge, waits"],
  ["an invoice that was sent after the charge", [receipt(20, 15000, "Tarn Plumbing"), charge(2, 15000, "TARN PLUMBING")], "15000 charge, waits"],
  ["goods a month on", [receipt(1, 15000, "Birch & Loom"), charge(31, 15000, "BIRCH AND LOOM")], "15000 charge, waits"],
  ["a refund that takes six weeks", [receipt(1, 6137, "Birch & Loom", { kind: "refund" }), charge(43, -6137, "BIRCH AND LOOM")], "-6137 likely"],
  ["not after sixty days", [receipt(1, 61237, "Birch & Loom"), charge(62, 61237, "BIRCH AND LOOM")], "61237 charge, 61237 receipt"],
  ["not on an account that shows nothing of that date", [receipt(1, 61237, "Birch & Loom"), charge(47, 61237, "BIRCH AND LOOM", { accountName: "Visa" })], "61237 charge, 61237 receipt"],
  ["not a plan's next month", [receipt(1, 2437, "Ostra", plan), charge(32, 2437, "OSTRA")], "2437 charge, 2437 receipt"],
  ["not a known subscription's month before", [receipt(32, 1549, "Netflix"), charge(1, 1549, "NETFLIX.COM")], "1549 charge, 1549 receipt"],
  ["not a habit", [receipt(1, 475, "Starbucks"), charge(12, 475, "STARBUCKS"), charge(19, 475, "STARBUCKS")], "475 charge, 475 charge, 475 receipt"],
  ["an unusual sum under a legal name", [receipt(1, 5283, "Wren Ceramics"), charge(3, 5283, "HDK RETAIL LTD")], "5283 charge, waits"],
  ["an unusual sum under an abbreviation", [receipt(1, 5283, "Home Depot"), charge(3, 5283, "THD 4410")], "5283 charge, waits"],
  ["not a usual price", [receipt(1, 1999, "Wren Ceramics"), charge(3, 1999, "HDK RETAIL LTD")], "1999 charge, 1999 receipt"],
  ["not at a well-known shop of another trade", [receipt(1, 5283, "Wren Ceramics"), charge(3, 5283, "SHELL OIL 5744")], "5283 charge, 5283 receipt"],
  ["not weeks apart", [receipt(1, 5283, "Wren Ceramics"), charge(20, 5283, "HDK RETAIL LTD")], "5283 charge, 5283 receipt"],
  ["a name run together", [receipt(1, 2150, "Sainsbury's"), charge(2, 2150, "SAINSBURYSSMKTS 0412")], "2150 exact"],
  ["a name with its article run on", [receipt(1, 2500, "Home Depot"), charge(2, 2500, "THEHOMEDEPOT#4410")], "2500 exact"],
  ["a name squeezed into one word", [receipt(1, 2500, "Urban Outfitters"), charge(2, 2500, "URBANOUTFTRS 22")], "2500 charge, waits"],
  ["a refund months on, under a shorter name", [charge(1, 95000, "TARNSIDE DENTAL GROUP"), charge(140, -95000, "TARNSIDE DENTAL GRP")], "95000 charge, -95000 charge"],
  ["an issuer's loans", [charge(1, 12000, "BARCLAYS PARTNER FINANCE DD"), charge(2, 9900, "AMEX PERSONAL LN ACH PMT")], "12000 charge, 9900 charge"],
  ["the shop's one charge, a little lower", [receipt(1, 8000, "Marlowe", { items: [item("Desk", "80.00")] }), charge(2, 6500, "MARLOWE")], "6500 charge, waits"],
  ["not a much lower one", [receipt(1, 8000, "Marlowe", { items: [item("Desk", "80.00")] }), charge(2, 1500, "MARLOWE")], "8000 receipt, 1500 charge"],
  ["a refund less a fee", [receipt(1, 7000, "Marlowe", { kind: "refund" }), charge(5, -6305, "MARLOWE", { bankLabel: "Return" })], "-6305 charge, waits"],
]);

describe("an order whose other parts were never charged", () => {
  const [taxed, bare] = [
    receipt(1, 10800, "Amazon", twoThings),
    receipt(1, 10000, "Marlowe", { isShipped: true }),
  ];
  const near = charge(2, 4150, AMAZON);
  const said = (verdict) => ({ ...YEAR, pairs: [{ purchaseId: taxed.id, transactionId: near.id, verdict }] });

  test("asks about a charge that only might be a parcel, once the rest is overdue", () => {
    expect(outcome([taxed, near], { covered: [1, 30] })).toBe("6650 remainder, 4150 shipment");
    expect(outcome([taxed, near], { covered: [1, 31] })).toBe("4150 charge, waits");
    expect(outcome([bare, charge(2, 3000, "MARLOWE")], YEAR)).toBe("3000 charge, waits");
  });

  test("keeps a charge that is an item's price with its tax", () => {
    expect(outcome([taxed, charge(2, 4320, AMAZON)], YEAR)).toBe("6480 remainder, 4320 shipment");
  });

  test("follows the answer, and asks nothing once the rest is written off", () => {
    expect(outcome([taxed, near], said("linked"))).toBe("6650 remainder, 4150 user");
    expect(outcome([taxed, near], said("unlinked"))).toBe("10800 receipt, 4150 charge");
    const counting = new Map([[taxed.id, "written_off"]]);
    expect(outcome([taxed, near], { ...YEAR, counting })).toBe("4150 shipment");
  });
});

test("a no is not asked again, and a model's pick links", () => {
  const [bought, paid] = [receipt(1, 5283, "Wren Ceramics"), charge(3, 5283, "HDK RETAIL LTD")];
  const said = (verdict: "unlinked" | "model_picked") => ({
    pairs: [{ purchaseId: bought.id, transactionId: paid.id, verdict }],
  });
  expect(outcome([bought, paid], said("unlinked"))).toBe("5283 charge, 5283 receipt");
  expect(outcome([bought, paid], said("model_picked"))).toBe("5283 model");
});

describe("a corrected receipt", () => {
  const corrected = { corrected: { readMinor: 10692 } };
  const paid = charge(2, 10692, "MARLOWE");
  const after = (entry: Entry, verdict: "was_linked" | "was_doubted", more: Entry[] = []) =>
    outcome([entry, paid, ...more], { pairs: [{ purchaseId: entry.id, transactionId: paid.id, verdict }] });

  test.each([
    ["total", receipt(1, 11692, "Marlowe", corrected)],
    ["date", receipt(-400, 10692, "Marlowe", corrected)],
    ["currency", receipt(1, 10692 * 9, "Marlowe", { ...corrected, currency: "PLN" })],
  ])("keeps its link with another %s", (_, entry) => expect(after(entry, "was_linked")).toBe("10692 kept"));

  test("keeps its question", () =>
    expect(after(receipt(1, 50000, "Quillon", corrected), "was_doubted")).toBe("10692 charge, waits"));

  test("moves to the charge that it now fits", () =>
    expect(after(receipt(1, 11692, "Marlowe", corrected), "was_linked", [charge(2, 11692, "MARLOWE")])).toBe(
      "11692 exact, 10692 charge",
    ));

  test("stays one with the payment service's", () =>
    expect(
      outcome([
        receipt(1, 11692, "Marlowe", corrected),
        receipt(1, 10692, "Marlowe", { processor: "PayPal" }),
      ]),
    ).toBe("11692 receipt"));
});

const total = (entries: Entry[]) => run(entries, YEAR).memories.reduce((sum, { minor }) => sum + minor, 0);

test("whatever hides a receipt's charge, the total is the bank's", () => {
  const shops = ["Birch Loom", "Tarn Outfitters", "Wren Ceramics", "Amazon"];
  const ways = [
    (day: number, lag: number, cents: number, shop: string) => charge(day + lag, cents, shop.toUpperCase()),
    (day: number, lag: number, cents: number) => charge(day + (lag % 6), cents, "HDK RETAIL LTD"),
    (day: number, lag: number, cents: number, _: string, id: string) =>
      charge(day + lag, cents - 500, `NORTHPAY ${id}`),
  ];
  const purchase = fc.record({
    day: fc.integer({ min: 1, max: 120 }),
    lag: fc.integer({ min: 0, max: 60 }),
    dollars: fc.integer({ min: 10, max: 900 }),
    shop: fc.constantFrom(...shops),
    way: fc.constantFrom(...ways),
  });
  fc.assert(
    fc.property(fc.array(purchase, { minLength: 1, maxLength: 20, size: "max" }), (purchases) => {
      const pairs = purchases.map(({ day, lag, dollars, shop, way }, index) => {
        const [cents, orderId] = [dollars * 100 + 1 + index, `SO-20260${1000 + index}`];
        const bought = receipt(day, cents, shop, {
          orderId,
          items: [item("Walnut tray", (cents / 100).toFixed(2))],
        });
        return [bought, way(day, lag, cents, shop, orderId)] as const;
      });
      expect(total(pairs.flat())).toBe(pairs.reduce((sum, [, { minor }]) => sum + minor, 0));
    }),
    { seed: 15, numRuns: 200 },
  );
});

test("each month of a subscription counts, whichever of its receipts and charges are there", () => {
  const month = fc.record({
    hasReceipt: fc.boolean(),
    isOnThisCard: fc.boolean(),
    lag: fc.integer({ min: 0, max: 2 }),
  });
  fc.assert(
    fc.property(
      fc.array(month, { minLength: 2, maxLength: 8 }),
      fc.constantFrom(999, 2437),
      (months, cents) => {
        const entries = months.flatMap(({ hasReceipt, isOnThisCard, lag }, index) => {
          const day = 1 + Math.round(index * 30.4);
          return [
            ...(hasReceipt ? [receipt(day, cents, "Ostra", plan)] : []),
            ...(isOnThisCard ? [charge(day + lag, cents, "OSTRA")] : []),
          ];
        });
        expect(total(entries)).toBe(
          cents * months.filter(({ hasReceipt, isOnThisCard }) => hasReceipt || isOnThisCard).length,
        );
      },
    ),
    { seed: 15, numRuns: 200 },
  );
});

// biome-ignore format: a table
cases("a usual price under another name", [
  ["the only such charge, at once", [receipt(1, 6000, "Wren Ceramics"), charge(2, 6000, "HDK RETAIL LTD")], "6000 charge, waits"],
  ["a small one, under the name that the receipt gives", [receipt(1, 900, "Wren Notes", { otherNames: ["Quillsoft"] }), charge(2, 900, "QUILLSOFT")], "900 charge, waits"],
  ["not days later", [receipt(1, 6000, "Wren Ceramics"), charge(5, 6000, "HDK RETAIL LTD")], "6000 charge, 6000 receipt"],
  ["not at a known shop", [receipt(1, 6000, "Wren Ceramics"), charge(2, 6000, "SHELL OIL 5512")], "6000 charge, 6000 receipt"],
  ["not a payee's own price", [receipt(1, 6000, "Wren Ceramics"), charge(2, 6000, "HDK RETAIL LTD"), charge(32, 6000, "HDK RETAIL LTD")], "6000 charge, 6000 charge, 6000 receipt"],
]);
