import { expect, test } from "vitest";
import type { BankRow } from "@/lib/features/memories/reconcile/to-charge";
import { charge, outcome } from "./entries";

const inDoubt = { accountName: "Other", mayBeIn: ["Main"] };

test.each<[string, number, number, string, Partial<BankRow>, number]>([
  ["the same row", 10, 1840, "QUILLON BOOKS", {}, 1],
  [
    "its posting day, in another kind of export",
    12,
    1840,
    "QUILLON BOOKS 0412 PORTLAND OR",
    { layout: "ofx" },
    1,
  ],
  ["its hold, before the tip", 9, 1600, "QUILLON BOOKS", { isPending: true }, 1],
  ["another day, in the same kind of export", 12, 1840, "QUILLON BOOKS", {}, 2],
  ["another shop", 10, 1840, "TERN OUTFITTERS", {}, 2],
  ["an account that is known to be another", 10, 1840, "QUILLON BOOKS", { mayBeIn: [] }, 2],
])("an account in doubt has %s", (_, day, cents, text, more, count) => {
  const rows = [charge(10, 1840, "QUILLON BOOKS"), charge(day, cents, text, { ...inDoubt, ...more })];
  expect(outcome(rows, { covered: [1, 31] })).toBe(Array(count).fill("1840 charge").join(", "));
});

test("a coffee on each side of two exports' seam is two coffees", () => {
  const rows = [
    charge(31, 450, "BLUE BOTTLE"),
    charge(32, 450, "BLUE BOTTLE", { ...inDoubt, layout: "ofx" }),
  ];
  expect(outcome(rows, { covered: [1, 31] })).toBe("450 charge, 450 charge");
});
