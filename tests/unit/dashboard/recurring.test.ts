import { expect, test } from "vitest";
import type { Category } from "@/lib/catalog/categories";
import { findRecurring } from "@/lib/features/memories/recurring";

/** Payments are written "2026-01-12 1549". By default the last of them is the last day known. */
function find(category: Category, written: string[], latest?: string) {
  const payments = written.map((line) => ({ day: line.slice(0, 10), minor: Number(line.slice(11)) }));
  return findRecurring(
    { merchant: "Shop", currency: "USD", category, payments },
    latest ?? payments.at(-1)?.day ?? "",
  );
}

const monthly = (...amounts: number[]) => amounts.map((minor, index) => `2026-0${index + 1}-12 ${minor}`);

test("a monthly charge has its next date, and a recent rise", () => {
  expect(find("subscriptions", monthly(1549, 1549, 1799))).toEqual([
    {
      merchant: "Shop",
      every: "month",
      amount: { minor: 1799, currency: "USD" },
      varies: false,
      next: "2026-04-12",
      roseFrom: { minor: 1549, currency: "USD" },
    },
  ]);
});

test.each([
  ["an old rise", monthly(999, 1199, 1199, 1199, 1199)],
  ["a fall", monthly(1199, 1199, 999)],
  ["the exchange rate", monthly(1083, 1079, 1091)],
])("%s is not reported as a rise", (_, payments) => {
  expect(find("subscriptions", payments)).toMatchObject([{ roseFrom: null }]);
});

test("a bill recurs whatever its amount, and a shop visited monthly does not", () => {
  const payments = monthly(6120, 8450, 7310, 9980);
  expect(find("bills", payments)).toMatchObject([{ varies: true, roseFrom: null }]);
  expect(find("home", payments)).toEqual([]);
});

test("two charges are too few, and one that was missed has stopped", () => {
  expect(find("subscriptions", monthly(999, 999))).toEqual([]);
  expect(find("subscriptions", monthly(999, 999, 999), "2026-04-20")).toHaveLength(1);
  expect(find("subscriptions", monthly(999, 999, 999), "2026-05-01")).toEqual([]);
});

test("a membership is found among a shop's orders", () => {
  const orders = ["2026-01-20 4310", "2026-02-03 1875", "2026-03-15 9900"];
  expect(find("shopping", [...monthly(1499, 1499, 1499), ...orders].sort())).toMatchObject([
    { amount: { minor: 1499 }, next: "2026-04-12" },
  ]);
});

test("the 31st falls due on the last day of a shorter month", () => {
  expect(find("bills", ["2025-11-30 500", "2025-12-31 500", "2026-01-31 500"])).toMatchObject([
    { next: "2026-02-28" },
  ]);
});

test("weekly and yearly charges are told apart, and a yearly coincidence is left out", () => {
  const weeks = ["02", "09", "16", "23"].map((day) => `2026-03-${day} 5999`);
  expect(find("groceries", weeks)).toMatchObject([{ every: "week", next: "2026-03-30" }]);
  const years = ["2025-03-04 9900", "2026-03-05 9900"];
  expect(find("subscriptions", years)).toMatchObject([{ every: "year", next: "2027-03-05" }]);
  expect(find("gifts", years)).toEqual([]);
});
