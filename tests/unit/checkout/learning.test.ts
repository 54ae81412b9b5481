import { describe, expect, it } from "vitest";
import { type Decided, outcomePatterns, sortingPatterns } from "@/lib/features/checkout/learning/patterns";
import { isSamePurchase } from "@/lib/features/checkout/learning/same-purchase";

const usd = (dollars: number) => ({ minor: dollars * 100, currency: "USD" });

describe("isSamePurchase", () => {
  const lookedAt = {
    product: "Sony WH-1000XM5 Wireless Headphones, Black",
    website: "amazon.com",
    amount: usd(350),
  };

  it.each([
    ["Amazon", "Sony WH-1000XM5 Wireless Hea...", 350, true],
    ["Best Buy", "Sony WH-1000XM5 Headphones", 248, true],
    ["Amazon", "Case for Sony WH-1000XM5 Wireless Headphones", 20, false],
    ["Amazon", "Sony ZX Wired Headphones", 15, false],
    ["Amazon", "Standing desk", 350, false],
  ])("%s: %s at $%d is %s", (merchant, name, price, expected) => {
    expect(
      isSamePurchase(lookedAt, { merchant, total: usd(price), items: [{ name, price: usd(price) }] }),
    ).toBe(expected);
  });

  it("goes by shop and total when the receipt lists nothing", () => {
    expect(isSamePurchase(lookedAt, { merchant: "Amazon.com", total: usd(378), items: [] })).toBe(true);
    expect(isSamePurchase(lookedAt, { merchant: "Delta", total: usd(350), items: [] })).toBe(false);
  });
});

describe("patterns", () => {
  const times = (count: number, outcome: Decided["outcome"], hour = 14): Decided[] =>
    Array.from({ length: count }, () => ({ outcome, category: "clothing", hour }));

  it("learns nothing from looks, parked items or two of a kind", () => {
    expect(outcomePatterns([...times(9, null), ...times(9, "parked"), ...times(2, "bought")])).toEqual([]);
  });

  it("finds habits by hour and by category", () => {
    expect(
      outcomePatterns([...times(3, "skipped", 23), ...times(1, "bought")]).map(({ text }) => text),
    ).toEqual([
      "Skipped 3 of the last 3 purchases weighed late at night (10 p.m. to 5 a.m.).",
      "Skipped 3 of the last 4 Clothing purchases weighed at checkout.",
    ]);
  });

  it("finds the shop that is mostly cut, in a category that is not", () => {
    const patterns = sortingPatterns([
      { category: "dining", merchant: "DoorDash", pile: "cut", count: 4 },
      { category: "dining", merchant: "Nopa", pile: "want", count: 6 },
    ]);
    expect(patterns.map(({ text }) => text)).toEqual(["Sorted 4 of 4 purchases from DoorDash into Cut."]);
  });
});
