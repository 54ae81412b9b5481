import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sumOf } from "@/lib/base/collections";
import { kindOfFile } from "@/lib/readers/file/kind";
import { OrderTables, readOrderFile } from "@/lib/readers/orders/history";
import { totalOf } from "@/lib/readers/orders/order";
import { readExportedOrder } from "@/lib/readers/orders/to-reading";
import { type OrderRow, orderHistory, refunds, table } from "@/tests/fixtures/orders/amazon";

function historyOf(files: Record<string, string>) {
  const tables = new OrderTables();
  for (const [name, text] of Object.entries(files)) tables.add(name, Buffer.from(text));
  return tables.read("USD");
}

const read = (files: Record<string, string>, timeZone = "UTC") =>
  historyOf(files).orders.map((order) => readExportedOrder(order, timeZone));

const NONE = "Not Available";

describe.each(["older", "newer"] as const)("the %s layout", (layout) => {
  const readRows = (rows: OrderRow[], timeZone?: string) =>
    read({ "a.csv": orderHistory(rows, layout) }, timeZone);

  it("adds up each row's own total, by shipment, on the user's days", () => {
    const [ordered, late] = ["2026-03-10T03:00:00Z", "2026-03-12T20:00:00Z and 2026-04-02T20:00:00Z"];
    const rows = [
      { id: "1", ordered, name: "Laptop", total: "1,699" },
      { id: "1", ordered, name: "Cable", total: "10.6", price: "5", quantity: "2", shipped: late },
      { id: "1", ordered, name: "Sleeve", total: "0", quantity: "0", shipped: NONE },
      { id: "1", ordered, name: "Mouse", total: "25", status: "Cancelled", quantity: "0", shipped: NONE },
    ];
    expect(readRows(rows, "America/Los_Angeles")).toMatchObject([
      {
        date: "2026-03-09",
        total: "1709.60",
        items: [{ name: "Laptop" }, { name: "Cable", price: "5.00", quantity: 2 }],
        shipments: [
          { date: "2026-03-11", minor: 169_900 },
          { date: "2026-04-02", minor: 1060 },
        ],
      },
    ]);
  });

  it("knows cancelled orders, gift cards, groceries and a missing total", () => {
    expect(
      readRows([
        { id: "1", name: "Mouse", total: "25", status: "Cancelled" },
        { id: "2", name: "Mug", total: "9", payment: "Gift Certificate/Card" },
        { id: "3", name: "Pan", total: "30", payment: "Visa - 1 and Gift Certificate/Card" },
        { id: "4", name: "Kale", total: NONE, price: "3", quantity: "2", website: "panda01" },
      ]),
    ).toMatchObject([
      { kind: "cancellation", total: null },
      { paidFromCredit: "9.00", shipments: [] },
      { paidFromCredit: null, shipments: [{ isPartlyCredit: true }] },
      { merchant: "Whole Foods", total: "3.80" },
    ]);
  });

  it("comes to the sum of the uncancelled rows, and keeps no address or gift message", () => {
    const row = fc.record({
      id: fc.constantFrom("1", "2", "3"),
      cents: fc.nat(500_000),
      status: fc.constantFrom("Closed", "Authorized", "Cancelled"),
    });
    fc.assert(
      fc.property(fc.array(row, { minLength: 1 }), (rows) => {
        const written = rows.map((each) => ({
          ...each,
          name: 'A 12" pan',
          total: (each.cents / 100).toLocaleString("en-US"),
        }));
        const { orders } = historyOf({ "a.csv": orderHistory(written, layout) });
        expect(sumOf(orders.map(({ lines }) => totalOf(lines)))).toBe(
          sumOf(rows.map(({ status, cents }) => (status === "Cancelled" ? 0 : cents))),
        );
        expect(JSON.stringify(orders)).not.toMatch(/Larkspur|Wren/);
      }),
      { seed: 3, numRuns: 30 },
    );
  });
});

it("names the rows that it cannot read", () => {
  const rows = [
    { id: "1", name: "Mug", total: "9" },
    { id: "2", name: "Pan", total: "lots" },
    { id: "3", name: "Pot", total: "4", ordered: "soon" },
  ];
  const { orders, skipped } = historyOf({ "a.csv": orderHistory(rows) });
  expect(orders).toHaveLength(1);
  expect(skipped.map(({ reason }) => reason)).toEqual([
    expect.stringContaining("number"),
    "It has no order date.",
  ]);
});

it("leaves out a row whose stray comma would put its address for a name", () => {
  const text = orderHistory([{ id: "1", name: "Mug", total: "9" }], "older").replace("Vale 12", 'Vale","12');
  expect(historyOf({ text })).toMatchObject({
    orders: [],
    skipped: [{ reason: expect.stringContaining("more cells") }],
  });
});

it("counts a repeated payout once, and knows it in both layouts", () => {
  const first: [string, string, string] = ["1", "2026-03-20T10:00:00Z", "9.5"];
  const second: typeof first = ["1", "2026-03-21T10:00:00Z", "9.5"];
  const keysOf = (text: string) => historyOf({ "r.csv": text }).orders.map(({ key }) => key);
  expect(keysOf(refunds([first, first, second, second]))).toHaveLength(2);
  expect(keysOf(refunds([first, first, second]))).toEqual(keysOf(refunds([second, first], "older")));
});

describe("digital orders", () => {
  const header = [
    "Order ID",
    "Order Date",
    "Digital Order Item ID",
    "ASIN",
    "Product Name",
    "Transaction Amount",
    "Price",
  ];
  const row = (id: string, amount: string) => [
    id,
    "2026-03-10T10:00:00Z",
    `I${id}`,
    "B01",
    "A novel",
    amount,
    "9.99",
  ];

  it("add up their price, tax and coupons, and a free one is none", () => {
    const text = table(
      header,
      row("D01-1", "9.99"),
      row("D01-1", "0.8"),
      row("D01-1", "-3"),
      row("D01-2", "0"),
    );
    expect(read({ "Digital Content Orders.csv": text })).toMatchObject([
      { total: "7.79", items: [{ name: "A novel" }] },
    ]);
    expect(read({ "Digital Returns.csv": text })).toMatchObject([{ kind: "refund", total: "7.79" }]);
  });

  it("take what was paid from the older layout's second file", () => {
    const items = table(
      ["ASIN", "Title", "OrderId", "DigitalOrderItemId", "OrderDate", "OurPrice", "OurPriceTax"],
      ["B01", "A novel", "D01-1", "I1", "2023-03-10", "9.99", "0.8"],
    );
    const paid = table(["DigitalOrderItemId", "TransactionAmount"], ["I1", "9.99"], ["I1", "-5"]);
    expect(read({ items })).toMatchObject([{ total: "10.79", isEstimate: true }]);
    expect(read({ paid, items })).toMatchObject([{ total: "4.99", date: "2023-03-10", isEstimate: false }]);
  });
});

it("takes none of Amazon's tables for a bank's, and no bank's for Amazon's", async () => {
  const kindOf = (text: string, encoding?: BufferEncoding) =>
    kindOfFile(Buffer.from(text, encoding), "a.csv");
  const cart = "ASIN,Date Added to Cart,Product Name,Price\nB01,2026-03-10,Mug,9.00";
  expect(await kindOf(cart)).toBe("orders");
  expect(await kindOf(orderHistory([{ id: "1", name: "Mug", total: "9" }]), "utf16le")).toBe("orders");
  expect(
    await kindOf("Date,Description,Amount,Order ID,Return Reason Text\n2026-03-10,AMAZON,-9.00,1,"),
  ).toBe("statement");
  expect(() => readOrderFile("Cart History.csv", Buffer.from(cart), "USD")).toThrow("holds no purchases");
});
