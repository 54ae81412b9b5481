import fc from "fast-check";
import { expect, it } from "vitest";
import { labelOf, likenessOf } from "@/lib/features/checkout/outcomes/likeness";

type Offer = [name: string, dollars: number];

const label = ([name, dollars]: Offer) =>
  labelOf(name, { minor: Math.round(dollars * 100), currency: "USD" });

const SONY: Offer = ["Sony WH-1000XM5 Wireless Headphones, Black", 350];

const PAIRS: [Offer, Offer, ReturnType<typeof likenessOf>][] = [
  [SONY, ["Sony WH-1000XM5 Wireless Hea...", 350], "same"],
  [SONY, ["SONY WH1000XM5 Headphones", 248], "same"],
  [SONY, ["Sony headphones", 330], "same"],
  [["Alder leather boots", 180], ["Alder Leather Boots - Brown, 9", 160], "same"],
  [["南部鉄器の急須", 60], ["南部鉄器の急須", 60], "same"],
  [SONY, ["Sony WH-1000XM6 Wireless Headphones, Black", 350], "other"],
  [SONY, ["Sony WH-CH720N Wireless Headphones", 149], "other"],
  [SONY, ["Sony WF-1000XM5 Wireless Earbuds, Black", 298], "other"],
  [SONY, ["Case for Sony WH-1000XM5 Wireless Headphones", 20], "other"],
  [SONY, ["Sony headphones", 149], "other"],
  [SONY, ["Standing desk", 350], "other"],
  [["iPhone 15", 699], ["iPhone 15 Pro", 799], "other"],
  [["iPhone 15 128GB", 699], ["iPhone 15 256GB", 799], "other"],
  [["Alder leather boots", 180], ["Alder leather jacket", 180], "other"],
  [SONY, ["Bose QuietComfort Headphones", 349], "maybe"],
  [["Blue linen shirt", 40], ["Red linen shirt", 40], "maybe"],
  [["南部鉄器の急須", 60], ["宇治抹茶", 60], "maybe"],
];

it.each(PAIRS)("%j and %j: %s", (a, b, expected) => {
  expect([likenessOf(label(a), label(b)), likenessOf(label(b), label(a))]).toEqual([expected, expected]);
});

it("never takes two model numbers for one product, whatever else the titles share", () => {
  const words = fc.subarray(["Wireless", "Headphones", "Black", "Studio", "with Case"]);
  const models = fc.uniqueArray(fc.integer({ min: 100, max: 999 }), { minLength: 2, maxLength: 2 });
  const property = fc.property(models, words, words, ([first, second], some, others) => {
    const offer = (model: number, rest: string[]) => label([`Quillon QX${model} ${rest.join(" ")}`, 100]);
    expect(likenessOf(offer(first, some), offer(second, others))).toBe("other");
  });
  fc.assert(property, { seed: 16 });
});
