import fc from "fast-check";
import { expect, test } from "vitest";
import { sumOf } from "@/lib/base/collections";
import { charge, outcome, receipt, run } from "./entries";

const atm = (day: number, cents: number, more = {}) => charge(day, cents, "ATM WITHDRAWAL 0042", more);
const inCash = (day: number, cents: number, more = {}) =>
  receipt(day, cents, "Fern Cafe", { origin: "hand", paidWith: "Cash", ...more });
const onPaper = (day: number, cents: number, more = {}) =>
  receipt(day, cents, "Fern Cafe", { origin: "paper", ...more });
const typed = (day: number, cents: number) =>
  receipt(day, cents, "Lunch", { origin: "hand", paidWith: "Card" });
const ABROAD = { originalAmountMinor: -10_000, originalCurrency: "EUR" };

test.each([
  ["comes off a withdrawal", [atm(1, 6000), inCash(2, 1000)], "5000 charge, 1000 receipt"],
  [
    "spans two, the latest first",
    [atm(1, 6000), atm(2, 2000), inCash(3, 2500)],
    "5500 charge, 2500 receipt, 0 charge",
  ],
  ["may exceed them", [atm(1, 2000), inCash(2, 2500)], "2500 receipt, 0 charge"],
  ["leaves a later one alone", [atm(3, 6000), inCash(2, 1000)], "6000 charge, 1000 receipt"],
  ["leaves an old one alone", [atm(1, 6000), inCash(92, 1000)], "6000 charge, 1000 receipt"],
  [
    "leaves another currency alone",
    [atm(1, 6000), inCash(2, 1000, { currency: "EUR" })],
    "6000 charge, 1000 receipt",
  ],
  [
    "comes off foreign notes at their rate",
    [atm(1, 11_000, ABROAD), inCash(2, 1000, { currency: "EUR" })],
    "9900 charge, 1000 receipt",
  ],
  ["draws nothing while it is unsure", [atm(1, 6000), inCash(2, 1000, { status: "review" })], "6000 charge"],
  ["takes no card's charge", [charge(2, 1000, "FERN CAFE"), inCash(2, 1000)], "1000 charge, 1000 receipt"],
  [
    "draws once when typed and photographed",
    [atm(1, 6000), inCash(2, 1000), onPaper(2, 1000)],
    "5000 charge, 1000 receipt",
  ],
])("cash %s", (_, entries, expected) => expect(outcome(entries)).toBe(expected));

test("a deleted cash purchase gives its withdrawal back", () => {
  const bought = inCash(2, 1000);
  expect(outcome([atm(1, 6000), bought], { counting: new Map([[bought.id, "deleted"]]) })).toBe(
    "6000 charge",
  );
});

test("after a month's withdrawals, the total is the larger of what was taken and what was bought", () => {
  const sums = (first: number) =>
    fc.array(fc.tuple(fc.integer({ min: first, max: first + 29 }), fc.integer({ min: 1, max: 9000 })));
  fc.assert(
    fc.property(sums(1), sums(31), (taken, bought) => {
      const { memories } = run([
        ...taken.map((each) => atm(...each)),
        ...bought.map((each) => inCash(...each)),
      ]);
      const totals = [taken, bought].map((list) => sumOf(list.map(([, cents]) => cents)));
      expect(sumOf(memories.map(({ minor }) => minor))).toBe(Math.max(...totals));
      expect(memories.filter(({ minor }) => minor < 0)).toEqual([]);
    }),
    { seed: 7, numRuns: 100 },
  );
});

test.each([
  ["a photo and its mail are one", [onPaper(2, 1000), receipt(2, 1000, "Fern Cafe Ltd")], "1000 receipt"],
  [
    "two photos and one mail are two",
    [onPaper(2, 1000), onPaper(2, 1000), receipt(2, 1000, "Fern Cafe")],
    "1000 receipt, 1000 receipt",
  ],
  [
    "another shop's mail is another purchase",
    [onPaper(2, 1000), receipt(2, 1000, "Quarry Books")],
    "1000 receipt, 1000 receipt",
  ],
  [
    "cash and a card are two",
    [inCash(2, 1000), receipt(2, 1000, "Fern Cafe", { paidWith: "Visa" })],
    "1000 receipt, 1000 receipt",
  ],
  [
    "a charge settles an unsure photo",
    [onPaper(2, 1000, { status: "review" }), charge(3, 1000, "FERN CAFE")],
    "1000 exact",
  ],
  [
    "words with no shop take the one charge of an unusual sum",
    [typed(2, 2337), charge(3, 2337, "SQ *FERN CAFE")],
    "2337 likely",
  ],
  ["and ask about a round one", [typed(2, 1000), charge(3, 1000, "SQ *FERN CAFE")], "1000 charge, waits"],
])("%s", (_, entries, expected) => expect(outcome(entries)).toBe(expected));
