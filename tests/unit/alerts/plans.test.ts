import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "@/lib/base/dates";
import { findPlans, nextAfter } from "@/lib/features/alerts/subscriptions/find-plans";

/** Payments are written "2026-01-12 1549", and plans come back as "month 1549 1799". */
function find(category, written, latest?) {
  const payments = written
    .toSorted()
    .map((line) => ({ id: line, day: line.slice(0, 10), minor: Number(line.slice(11)) }));
  return findPlans({ category, payments }, latest ?? payments.at(-1).day)
    .map(({ cadence, prices, varies }) =>
      [cadence, ...(varies ? ["varies"] : prices.map(({ minor }) => minor))].join(" "),
    )
    .sort();
}

const on =
  (day) =>
  (...amounts) =>
    amounts.flatMap((minor, index) => (minor ? `2026-0${index + 1}-${day} ${minor}` : []));
const monthly = on("12");
const weekly = (count, minor) =>
  Array.from({ length: count }, (_, week) => `${addDays("2026-01-06", 7 * week)} ${minor}`);

test.each([
  ["a rise", "subscriptions", monthly(1549, 1549, 1799), ["month 1549 1799"]],
  ["a large rise", "subscriptions", monthly(400, 400, 400, 2500, 2500), ["month 400 2500"]],
  ["a large rise at an unknown merchant", "other", monthly(400, 400, 400, 2500), ["month 400 2500"]],
  ["two rises", "subscriptions", monthly(999, 999, 1199, 1199, 1399, 1399), ["month 999 1199 1399"]],
  ["an odd charge in its place", "subscriptions", monthly(999, 999, 4500, 999, 999), ["month 999"]],
  [
    "an odd charge just after",
    "subscriptions",
    [...monthly(999, 999, 999, 999), "2026-04-15 499"],
    ["month 999"],
  ],
  ["a skipped month", "fitness", monthly(2499, 2499, 0, 2499, 2499), ["month 2499"]],
  ["the exchange rate", "subscriptions", monthly(1083, 1079, 1091), ["month 1083"]],
  [
    "two plans",
    "subscriptions",
    [...monthly(299, 299, 299, 299), ...on("14")(1099, 1099, 1099, 1199)],
    ["month 1099 1199", "month 299"],
  ],
  [
    "a shop's orders around it",
    "shopping",
    [...monthly(1499, 1499, 1499), "2026-01-20 4310", "2026-02-03 1875", "2026-04-11 9900"],
    ["month 1499"],
  ],
  ["a bill that varies", "bills", monthly(6120, 8450, 7310, 9980), ["month varies"]],
  ["a weekly box", "groceries", weekly(10, 5999), ["week 5999"]],
  ["a yearly plan that rose", "subscriptions", ["2025-03-04 9900", "2026-03-05 11900"], ["year 9900 11900"]],
])("a plan is found through %s", (_, category, payments, expected) => {
  expect(find(category, payments)).toEqual(expected);
});

test.each([
  ["a shop visited monthly", "home", monthly(6120, 8450, 7310, 9980)],
  ["a weekly lunch", "other", weekly(20, 1250)],
  ["two charges", "subscriptions", monthly(999, 999)],
  ["a yearly coincidence", "gifts", ["2025-03-04 9900", "2026-03-05 9900"]],
])("%s is no plan", (_, category, payments) => {
  expect(find(category, payments)).toEqual([]);
});

test("a plan whose charge is weeks late has stopped", () => {
  expect(find("subscriptions", monthly(999, 999, 999), "2026-04-25")).toHaveLength(1);
  expect(find("subscriptions", monthly(999, 999, 999), "2026-05-10")).toEqual([]);
});

test("the 31st falls due on the last day of a shorter month", () => {
  expect(nextAfter("2026-01-31", "month")).toBe("2026-02-28");
});

test("shopping at different sums is never a plan", () => {
  const visits = fc.uniqueArray(fc.tuple(fc.nat(360), fc.integer({ min: 500, max: 20_000 })), {
    selector: ([, minor]) => minor,
    minLength: 2,
    maxLength: 60,
  });
  const lines = (drawn) => drawn.map(([day, minor]) => `${addDays("2026-01-01", day)} ${minor}`);
  fc.assert(
    fc.property(visits, (drawn) => find("groceries", lines(drawn)).length === 0),
    { seed: 19 },
  );
});
