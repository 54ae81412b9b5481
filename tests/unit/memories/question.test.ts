import { expect, test } from "vitest";
import { soleAmountIn } from "@/lib/readers/query/amount";
import { readQuestion } from "@/lib/readers/query/question";

const VOCABULARY = {
  today: "2026-03-18",
  categories: [{ key: "own-boat", name: "Boat", isHidden: false, mergedInto: null }],
  tags: ["tax", "seattle trip"],
  merchants: new Map([
    ["amazon", "Amazon"],
    ["trader joe's", "Trader Joe's"],
  ]),
};

test.each([
  ["coffee last month", { category: "coffee", from: "2026-02-01", to: "2026-02-28" }],
  ["amazon over 100 in 2025", { merchant: "Amazon", min: "100", from: "2025-01-01", to: "2025-12-31" }],
  ["boots", { q: "boots" }],
  ["coffee table", { q: "coffee table" }],
  [
    "How much did I spend at Trader Joe's in December?",
    { merchant: "Trader Joe's", from: "2025-12-01", to: "2025-12-31" },
  ],
  [
    "boat since may 2025 between $20 and 49,50",
    { category: "own-boat", from: "2025-05-01", min: "20", max: "49.50" },
  ],
  ["#tax this week", { tag: "tax", from: "2026-03-16", to: "2026-03-22" }],
  [
    "seattle trip last 30 days under 2000",
    { tag: "seattle trip", max: "2000", from: "2026-02-17", to: "2026-03-18" },
  ],
  ["marker pens", { q: "marker pens" }],
  ["2019.95", { q: "2019.95" }],
  ["113-2025-77", { q: "113-2025-77" }],
])("%s", (text, expected) => {
  expect(readQuestion(text, VOCABULARY)).toEqual(expected);
});

test("a search is for an amount only when all beside the figure is a currency", () => {
  for (const text of ["12.50", "$12.50", "-$12.50", "12,50 €", "usd 12.50", "12.5 EUR"])
    expect(soleAmountIn(text), text).toBe(12_500);
  for (const text of ["ps5", "xbox 360", "WD-40", "7up", "10 ft", "2 tb"])
    expect(soleAmountIn(text), text).toBeNull();
});
