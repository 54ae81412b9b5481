import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { classifyProduct, mentionedProducts } from "@/lib/catalog/products/classify";
import { productOfSite } from "@/lib/catalog/products/sites";
import { FAMILIES, termsOf } from "@/lib/catalog/products/terms";

describe("classifyProduct", () => {
  it.each([
    ["Walnut coffee table", "coffee table"],
    ["Wine glasses, set of 4", "glassware"],
    ["Coffee mug", "mug"],
    ["Gallon of milk", "milk"],
    ["Steel spoon set", "cutlery"],
    ["iPhone case", "device case"],
    ["Case for iPhone 15 Pro", "device case"],
    ["Apple iPhone 15 Pro 256GB Leather Case", "device case"],
    ["Apple iPhone 15 Pro (256 GB) - Blue Titanium", "phone"],
    ["Apple - AirPods Pro 2 with MagSafe Charging Case", "headphones"],
    ["Sony WH-1000XM5", "headphones"],
    ["HP 15.6 Laptop 16GB RAM 512GB SSD Webcam", "laptop"],
    ["Laptop travel backpack", "backpack"],
    ["Linen sofa chocolate", "sofa"],
    ["Bathroom faucet and drain", "faucet"],
    ["Dog food", "pet food"],
    ["Chicken and rice recipe for adult dogs, 30 lb", "pet food"],
    ["Beef hot dogs", "meat"],
    ["Robot vacuum for pet hair", "vacuum cleaner"],
    ["LEGO Icons Flower Bouquet", "LEGO set"],
    ["Salt, Fat, Acid, Heat (Hardcover)", "book"],
    ["PlayStation 5 Slim", "game console"],
    ["Stellar Blade - PlayStation 5", "video game"],
    ["De'Longhi Dedica Cappuccino Maker", "coffee maker"],
    ["Air fryer paper liners", "air fryer accessory"],
    ["Weber grill cover", "grill accessory"],
    ["Lenovo M11 with Pen", "computers"],
    ["Nike Air Max 90 Men's Shoes", "sneakers"],
    ["Sony FE 85mm F1.8", "camera lens"],
    ["Lessons in Chemistry by Bonnie Garmus", "book"],
    ["Toy vacuum cleaner", "toy"],
    ["Bose 700", "audio gear"],
  ])("reads %s as %s", (title, kind) => {
    expect(classifyProduct(title)?.kind).toBe(kind);
  });

  it("tells what lasts from what is restocked", () => {
    expect(classifyProduct("Espresso machine")).toMatchObject({ durable: true, essential: false });
    expect(classifyProduct("Whole bean coffee")).toMatchObject({ durable: false, essential: true });
  });

  it("does not guess", () => {
    expect(classifyProduct("Zorblax QX-9")).toBeNull();
    expect(classifyProduct("constructor")).toBeNull();
  });

  it("finds the same kind whatever follows the name", () => {
    const property = fc.property(fc.stringMatching(/^[\d\s,.()|×™-]{0,2000}$/), (noise) => {
      expect(classifyProduct(`Toilet paper, ${noise}`)?.kind).toBe("toilet paper");
    });
    fc.assert(property, { seed: 1 });
  });
});

it("finds every family and kind that a sentence names", () => {
  const kinds = mentionedProducts("No more audio gear, shoes or yarn").map(({ kind }) => kind);
  expect(kinds).toEqual(["audio gear", "shoes", "yarn"]);
});

it("gives each term of the vocabulary to one family", () => {
  const owners = new Map<string, string>();
  const clashes = FAMILIES.flatMap((family) =>
    [...termsOf(family)].flatMap(([term]) => {
      const owner = owners.get(term) ?? family.name;
      owners.set(term, owner);
      return owner === family.name ? [] : [`${term}: ${owner}, ${family.name}`];
    }),
  );
  expect(clashes).toEqual([]);
});

it.each([
  ["sportsbook.example.com", "gambling"],
  ["www.bet365.com", "gambling"],
  ["store.nike.co.uk", "shoes"],
  ["betterworldbooks.com", "books"],
  ["bethesda.net", undefined],
  ["betsey.com", undefined],
  ["amazon.com", undefined],
])("knows what %s sells", (host, family) => {
  expect(productOfSite(host)?.family).toBe(family);
});
