import { describe, expect, it } from "vitest";
import { itemParts, refundedParts, sharesOf, withOwnCategories } from "@/lib/features/memories/shown/parts";

function divide(merchant, category, minor, lines) {
  const items = Object.entries(lines).map(([name, price]) => ({ key: name, name, price, quantity: 1 }));
  const memory = { merchant, category, minor };
  return withOwnCategories(itemParts(memory, { items, minor, currency: "USD" }), memory);
}

const shares = (parts) => Object.fromEntries(sharesOf(parts));

describe("an order", () => {
  it.each([
    [
      "shares out tax and shipping",
      11001,
      { Headphones: "80.00", "Cat food": "20.00" },
      { electronics: 8801, pets: 2200 },
    ],
    [
      "gives an item with no price what is left",
      5000,
      { Headphones: "30.00", "Cat food": null },
      { electronics: 3000, pets: 2000 },
    ],
    [
      "with no prices is shared equally",
      1001,
      { Headphones: null, "Cat food": null },
      { electronics: 501, pets: 500 },
    ],
    ["spreads a discount line", 900, { Headphones: "10.00", Coupon: "-1.00" }, { electronics: 900 }],
    [
      "leaves an unknown item in the shop's category",
      3000,
      { Headphones: "20.00", "Zorblat XT": "10.00" },
      { electronics: 2000, shopping: 1000 },
    ],
  ])("%s", (_, minor, lines, expected) => {
    expect(shares(divide("Amazon", "electronics", minor, lines))).toEqual(expected);
  });

  it.each([
    ["Quillon Bistro", "dining", { Chicken: "20.00", Wine: "10.00" }],
    ["Hilton", "travel", { Room: "20.00", Coffee: "10.00" }],
    ["Chewy", "pets", { "Dog food": "20.00", Blanket: "10.00" }],
    ["Amazon", "gifts", { Headphones: "20.00", Laptop: "10.00" }],
  ])("from %s stays whole in %s", (merchant, category, lines) => {
    expect(shares(divide(merchant, category, 3000, lines))).toEqual({ [category]: 3000 });
  });
});

describe("a refund that names no item", () => {
  const bought = divide("Amazon", "electronics", 10_000, { Headphones: "75.00", "Cat food": "25.00" });

  it.each([
    ["is for the item that cost about as much", -2400, { pets: -2400 }],
    ["is for everything when it is the whole sum", -10_000, { electronics: -7500, pets: -2500 }],
    ["is shared when no item fits", -4000, { electronics: -3000, pets: -1000 }],
  ])("%s", (_, minor, expected) => {
    expect(shares(refundedParts(minor, [], bought))).toEqual(expected);
  });
});

it("a refund goes to the item of its very name, not to one that begins like it", () => {
  const part = (name, category, minor) => ({ key: name, name, category, minor });
  const bought = [part("Apple", "groceries", 100), part("Apple Watch band, blue", "electronics", 4900)];
  const refunded = (name, parts) => shares(refundedParts(-100, [part(name, "other", -100)], parts));
  expect(refunded("Apple Watch band", bought)).toEqual({ electronics: -100 });
  expect(refunded("Apple", bought.toReversed())).toEqual({ groceries: -100 });
});
