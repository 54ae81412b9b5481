import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MAX_ORB_DIAMETER, orbDiameter } from "@/components/ui/orb-size";
import { relativeTime } from "@/components/ui/relative-time";

describe("orbDiameter", () => {
  const inDollars = (minor: number) => orbDiameter({ minor, currency: "USD" });

  it("tells a coffee, a dinner and a laptop apart", () => {
    expect([450, 6500, 129_900].map(inDollars)).toEqual([13, 23, 33]);
  });

  it("does so in rupiah too", () => {
    const sizes = [45_000_00, 900_000_00, 18_000_000_00].map((minor) =>
      orbDiameter({ minor, currency: "IDR" }),
    );
    expect(sizes).toEqual([12, 22, 33]);
  });

  it("draws a refund as large as its purchase", () => {
    expect(inDollars(-6500)).toBe(inDollars(6500));
  });

  it("stays visible, fits its box and never shrinks as the amount grows", () => {
    fc.assert(
      fc.property(fc.nat(1_000_000), fc.nat(), (minor, more) => {
        expect(inDollars(minor)).toBeGreaterThanOrEqual(12);
        expect(inDollars(minor + more)).toBeGreaterThanOrEqual(inDollars(minor));
        expect(inDollars(minor + more)).toBeLessThanOrEqual(MAX_ORB_DIAMETER);
      }),
      { seed: 1 },
    );
  });
});

describe("relativeTime", () => {
  it.each([
    ["2026-03-10T11:59:20Z", "just now"],
    ["2026-03-10T12:00:05Z", "just now"],
    ["2026-03-10T11:55:00Z", "5 minutes ago"],
    ["2026-03-09T11:00:00Z", "1 day ago"],
    ["2026-03-12T11:59:00Z", "in 2 days"],
    ["2025-12-10T12:00:00Z", "3 months ago"],
    ["2024-03-01T12:00:00Z", "2 years ago"],
  ])("words %s as %s", (instant, words) => {
    expect(relativeTime(new Date(instant), Date.parse("2026-03-10T12:00:00Z"))).toBe(words);
  });
});
