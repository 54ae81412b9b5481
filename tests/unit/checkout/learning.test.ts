import { describe, expect, it } from "vitest";
import { type Decided, outcomePatterns, sortingPatterns } from "@/lib/features/checkout/learning/patterns";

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
