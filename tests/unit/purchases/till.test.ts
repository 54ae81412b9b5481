import { expect, test } from "vitest";
import { toRows } from "@/lib/readers/picture/rows";
import { toTillLines } from "@/lib/readers/receipt/till/lines";
import { readTill } from "@/lib/readers/receipt/till/read-till";
import { hardwareReceipt } from "@/tests/fixtures/purchases/paper";

function read(text: string) {
  const printed = text
    .split(/\n|; /)
    .map((line) => ({ cells: line.split(" | ").map((cell) => ({ text: cell, size: 1, score: 1 })) }));
  return readTill(toTillLines(printed), { currency: "USD", today: "2026-06-01" });
}

test("a plain receipt gives its shop, day, items and tender", () => {
  expect(read(hardwareReceipt().join("\n"))).toMatchObject({
    kind: "purchase",
    merchant: "Corner Hardware",
    total: "23.10",
    currency: "USD",
    date: "2026-03-10",
    printedAt: "14:05",
    paidWith: "Card",
    items: [
      { name: "Hammer", price: "15.00" },
      { name: "Wood Glue", price: "6.00" },
    ],
    doubt: null,
  });
});

test.each([
  ["the cash that was handed over", "Total | 8.40; Cash | 20.00; Change | 11.60", "8.40"],
  ["savings", "TOTAL | 8.40; VISA | 8.40; TOTAL SAVINGS | 12.00", "8.40"],
  [
    "a sum before rounding",
    "Total | 8.42; Rounding | -0.02; Total | 8.40; Cash | 10.00; Change | 1.60",
    "8.40",
  ],
  ["a sum before the tip", "Soup | 8.40; Total | 8.40; Visa | 8.40; Tip | 2.00; Total | 10.40", "10.40"],
  ["a tax table", "SUMME EUR | 11,90; Bar | 11,90; Summe | 10,00 | 1,90 | 11,90", "11.90"],
  ["misread letters and lost spaces", "Subtotal | 8.00; Tax | 0.40; T0TALAMOUNT | 8. 4O", "8.40"],
  ["a figure that slipped a line", "Tea | 8.40; TOTAL; 8.40; DEBIT | 8.40", "8.40"],
])("the total is sure despite %s", (_, text, total) => {
  expect(read(`Fern Cafe; ${text}`)).toMatchObject({ total, doubt: null });
});

test.each([
  ["stands alone", "Total | 8.40"],
  ["differs from the payment", "Total | 8.40; Visa | 3.40"],
  ["may have a tip written under it", "Soup | 8.40; Total | 8.40; Visa | 8.40; Tip"],
])("a total that %s waits for review", (_, text) => {
  expect(read(`Fern Cafe; ${text}`)).toMatchObject({ kind: "purchase", doubt: expect.any(String) });
});

test.each([
  ["Cash | 10.00; Change | 1.60", "Cash"],
  ["Bar EUR | 10,00; Ruckgeld | 1,60", "Cash"],
  ["EC-Cash | 8,40", "Card"],
  ["Debit | 28.40; Cash back | 20.00", "Card"],
  ["Cash | 4.00; Visa | 4.40", "Card"],
  ["Cashier 12", null],
])("%s is paid with %s", (tender, paidWith) => {
  expect(read(`Fern Cafe; Total | 8.40; ${tender}`)).toMatchObject({ paidWith });
});

test.each([
  ["Salem OR 97301; 03/04/202610:20", "2026-03-04"],
  ["Leeds LS1 4AB; 03/04/2026 10:20", "2026-04-03"],
  ["Salem OR 97301; Return by 05/20/2026; 20Apr202610:20", "2026-04-20"],
  ["Ottawa K1A 0B1; 26/03/14", "2026-03-14"],
  ["Salem OR 97301; 12/01/2026", "2026-01-12"],
])("%s is dated %s", (text, date) => {
  expect(read(`Fern Cafe; ${text}; Total | 8.40`)).toMatchObject({ date });
});

test.each([
  ["", /No text/],
  ["Fern Cafe; Soup | 8.40; Salad | 9.10", /does not look like a receipt/],
  ["First Bank; Opening balance | 80.00; Total | 20.00; Closing balance | 60.00", /statement/],
  ["First Bank; Cash withdrawal | 60.00; Total | 60.00", /slip/],
])("%j is no purchase", (text, reason) => {
  expect(read(text)).toEqual({ kind: "none", reason: expect.stringMatching(reason) });
});

test("on tilted paper a price stays with its name, though it is level with the next", () => {
  const box = (text: string, x: number, y: number) => ({
    text,
    x,
    y: y + x / 10,
    width: 100,
    height: 20,
    angle: 0.1,
    score: 1,
  });
  const rows = toRows([box("Tea", 0, 0), box("Jam", 0, 30), box("1.00", 300, 0), box("2.00", 300, 30)]);
  expect(rows.map(({ cells }) => cells.map(({ text }) => text).join(" "))).toEqual(["Tea 1.00", "Jam 2.00"]);
});
