import { describe, expect, it } from "vitest";
import { classifyProduct } from "@/lib/catalog/products/classify";
import { limitsFor } from "@/lib/catalog/rules/limit-scope";
import { understandNotes } from "@/lib/readers/notes/understand";

const limitsOf = (budget: string) =>
  understandNotes({ "Budget.md": budget }, "USD", { acceptSuggestions: true }).limits;

it.each([
  ["Clothing: $200 (spent $50)", 5000],
  ["Clothing budget: $80 a month, $65 already spent", 6500],
  ["Clothing: $200\nSpent: $150", 15000],
  ["| | Limit | Spent |\n|-|-|-|\n| Clothing | 120 | 12.50 |", 1250],
])("keeps what %j says is spent", (budget, minor) => {
  expect(limitsOf(budget).map(({ label, statedSpent }) => [label, statedSpent?.minor])).toEqual([
    ["Clothing", minor],
  ]);
});

it.each(["insurance", "loans", "taxes"] as const)("takes %s for one of the bills", (category) => {
  const limits = limitsOf("Total: $2,000 excluding rent and bills");
  const thing = { kind: null, name: "", merchant: "" };
  expect(limitsFor({ ...thing, category }, limits)).toEqual([]);
  expect(limitsFor({ ...thing, category: "groceries" }, limits)).toHaveLength(1);
});

describe("what a limit covers", () => {
  const labelsFor = (budget: string, name: string, merchant = "") =>
    limitsFor({ category: null, kind: null, ...classifyProduct(name), name, merchant }, limitsOf(budget)).map(
      ({ label }) => label,
    );

  it.each([
    ["Total: $2000\nDiscretionary: $500\nTech: $300", "Sony headphones", ["Tech", "Discretionary", "Total"]],
    ["Total: $2000\nDiscretionary: $500", "Monthly rent", ["Total"]],
    ["Overall $900 a month, excluding rent", "Monthly rent", []],
    ["Discretionary: $500", "Toilet paper", []],
    ["Fun money: $100\nClothes: $200", "Wool sweater", ["Clothes"]],
    ["Fun money: $100\nClothes: $200", "MatchState game", ["Fun money"]],
    ["Everything else: $300\nBooks: $20", "Gallon of milk", ["Everything else"]],
    ["The cat: $60\nThe dog: $80", "Dry dog food", ["The dog"]],
    ["The dog: $80", "Hot dog buns", []],
    ["Biscuit (the dog): $70", "Dry dog food", ["Biscuit"]],
    ["I can blow $100 a month on anything I want.", "MatchState game", ["Anything I want"]],
    ["Food: $300\nGoing out: $100", "Sushi platter", ["Going out"]],
    ["Shoes: $100", "Leather boots", ["Shoes"]],
    ["Shoes: $100", "Winter jacket", []],
    ["Shopping (except books): $200", "Paperback novel", []],
    ["Kids (toys, clothes): $200", "Wool sweater", []],
  ])("%j and %s", (budget, name, expected) => expect(labelsFor(budget, name)).toEqual(expected));

  it("finds a shop that the user names", () => {
    expect(labelsFor("Etsy: $50", "Handmade mug", "www.etsy.com")).toEqual(["Etsy"]);
  });

  it("tells takeout from restaurants only when both have a limit", () => {
    const meal = (budget: string, merchant: string) =>
      limitsFor({ name: "Dinner", category: "dining", kind: null, merchant }, limitsOf(budget)).map(
        ({ label }) => label,
      );
    expect(meal("Takeout: $80", "Thai Garden")).toEqual(["Takeout"]);
    expect(meal("Takeout: $80\nRestaurants: $120", "Thai Garden")).toEqual(["Restaurants"]);
    expect(meal("Takeout: $80\nRestaurants: $120", "DoorDash")).toEqual(["Takeout"]);
  });
});

it.each([
  ["**Me** – 80", "discretionary"],
  ["I have $300 a month to play with", "discretionary"],
  ["- Me money: $150", "discretionary"],
  ["Stuff I don't need: $120 a month", "discretionary"],
  ["For anything else, $150 is plenty.", "everyday"],
])("reads %j as a limit on %s spending", (budget, scope) => {
  expect(limitsOf(budget)).toMatchObject([{ scope }]);
});
