import { describe, expect, test } from "vitest";
import {
  categoryOfFileCategory,
  categoryOfMerchantCode,
  categoryOfSimilarName,
  sellsManyKinds,
} from "@/lib/catalog/merchants";

test.each([
  ["Food & Drink · Sale", "dining"],
  ["Merchandise & Supplies-Groceries", "groceries"],
  ["Restaurant-Bar & Café", "dining"],
  ["Business Services-Insurance Services", "insurance"],
  ["Gas/Automotive", "transport"],
  ["Card payment · Eating out", "dining"],
  ["eating_out", "dining"],
  ["Bars and Restaurants", "dining"],
  ["Babysitter & Daycare", "childcare"],
  ["Auto Payment", "loans"],
  ["Everyday Expenses: 🛒 Groceries", "groceries"],
  ["Shopping · Clothing", "clothing"],
  ["Rent and mortgage", "housing"],
  ["Travel/ Entertainment", null],
  ["Subscriptions & Donations", null],
  ["Health & Fitness", null],
  ["Food & Dining", null],
  ["Merchandise & Supplies-Mail Order", null],
  ["Bills: Stuff I forgot to budget for", null],
  ["Home", null],
  ["Gas", null],
  ["Personal", null],
  ["Other", null],
  ["Credit Card Payment", null],
  ["Tax Refund", null],
  ["", null],
])("a file's category %j is %s", (text, category) => {
  expect(categoryOfFileCategory(text)).toBe(category);
});

test.each([
  [5411, "groceries"],
  ["5812", "dining"],
  ["0742", "pets"],
  [742, "pets"],
  ["05541", "transport"],
  [3504, "travel"],
  [9311, "taxes"],
  [5999, null],
  [4829, null],
  ["5411.5", null],
  ["0x1523", null],
  ["", null],
])("the merchant code %j is %s", (code, category) => {
  expect(categoryOfMerchantCode(code)).toBe(category);
});

describe("a similar name", () => {
  const categoryOf = categoryOfSimilarName([
    { name: "Heron Yard Leith", category: "my-studio" },
    { name: "Quillfeather Provisions", category: "groceries" },
    { name: "Maple Grove Dental", category: "health" },
    { name: "Otter Lane North", category: "dining" },
    { name: "Otter Lane South", category: "hobbies" },
    { name: "Maria Lopez", category: "childcare" },
    { name: "Main Street Partners", category: "housing" },
    { name: "Amazon", category: "books" },
    { name: "Uber", category: "travel" },
  ]);

  test.each([
    ["Heron Yard Soho", "my-studio"],
    ["Heron Yard", "my-studio"],
    ["Quillfeather Prov", "groceries"],
    ["Maple Grove Dental Care", "health"],
  ])("%s is %s", (name, category) => expect(categoryOf(name)).toBe(category));

  test.each([
    "Heron Books",
    "Heron Yard Pharmacy",
    "Maple Grove Partners",
    "Maple Grove Pizza",
    "Otter Lane West",
    "Maria Chen",
    "Maria",
    "Main Street Holdings",
    "Amazon",
    "Uber Eats",
    "",
  ])("%j is none", (name) => expect(categoryOf(name)).toBeNull());
});

test("knows who sells many kinds of thing", () => {
  const many = ["Amazon.com", "Target", "Costco", "John Lewis", "Meijer", "eBay", "Apple", "PayPal"];
  const few = ["Starbucks", "Amazon Prime", "Costco Gas", "Target Range Supply", "Heron Coffee", ""];
  expect([...many, ...few].filter(sellsManyKinds)).toEqual(many);
});
