import { describe, expect, it } from "vitest";
import { toDecimal } from "@/lib/base/money";
import { classifyProduct } from "@/lib/catalog/products/classify";
import { limitsFor } from "@/lib/catalog/rules/limit-scope";
import { understandNotes } from "@/lib/readers/notes/understand";

const limitsOf = (budget: string, currency = "USD") =>
  understandNotes({ "Budget.md": budget }, currency).limits;

/** "Books 40 USD/week", with the dollar and the month left out. */
function summarise(budget: string, home?: string): string {
  return limitsOf(budget, home)
    .map(({ label, amount: { minor, currency }, period }) => {
      const unit = `${currency === "USD" ? "" : ` ${currency}`}${period === "month" ? "" : `/${period}`}`;
      return `${label} ${Number(toDecimal(minor, currency))}${unit}`;
    })
    .join("; ");
}

describe("lists and tables", () => {
  it.each([
    [
      "- **Electronics:** $300/month\n* Clothing – $200\n1. The cat: $60 a month",
      "Electronics 300; Clothing 200; The cat 60",
    ],
    ["clothes 100\r\ngames 40\r\n", "Clothes 100; Games 40"],
    ["Clothing -> $100\nBeauty = 45\n$50 books", "Clothing 100; Beauty 45; Books 50"],
    ["- Travel (annual): $2,400\n- Coffee (per week): $20", "Travel 2400/year; Coffee 20/week"],
    [
      "| Category | Limit | Spent | Remaining |\n|---|---|---|---|\n| 🍕 Takeout | **$200** | $0 | $200 |",
      "Takeout 200",
    ],
    ["| What | Weekly (€) |\n|:--|--:|\n| Groceries | 85 |", "Groceries 85 EUR/week"],
    ["Category | Budget | Period\n--- | --- | ---\nTravel | 2000 | per year", "Travel 2000/year"],
    ["| Limit | Category |\n|-|-|\n| $90 | Beauty |", "Beauty 90"],
    ["| Groceries | Dining |\n|-|-|\n| $400 | $150 |", "Groceries 400; Dining 150"],
    ["Pension covers the bills. Beyond that:\n\n- golf — 90 a month", "Golf 90"],
    ["# Bills and spending\n- Rent: $900\n- Books: $40", "Books 40"],
    ["Groceries 400 | Gas 120 | Fun 100", "Groceries 400; Gas 120; Fun 100"],
    ["$200 - clothes\n$80 - books", "Clothes 200; Books 80"],
    ["Takeaways: 2 a month, $50 total", "Takeaways 50"],
    ["Target runs: $75\nFun money: $60 each", "Target runs 75; Fun money 60"],
    ["Books\t40\nGames\t25", "Books 40; Games 25"],
    [
      "### Clothing\n- Monthly Limit: $200\n- Spent: $0\n- Remaining: $200\n### Books\n- **Limit**: $30",
      "Clothing 200; Books 30",
    ],
    ["- Clothes\n  - limit: $120\n- Books\n  - $30 per month", "Clothes 120; Books 30"],
    ["## Takeout\nNo more than $100 a month.\n## The cat\nAbout $60.", "Takeout 100; The cat 60"],
    ["Weekly:\n- Groceries: $90\n\nYearly:\n- Gifts: $500", "Groceries 90/week; Gifts 500/year"],
    ["All amounts are weekly.\n\n- Lunch: £25", "Lunch 25 GBP/week"],
    ["Kids stuff (toys, clothes, activities) - $150", "Kids stuff 150"],
    ["Books: $40\nBooks: $25", "Books 25"],
    ["## Budget 2026\nGiving: $100\nAlcohol: none", "Giving 100; Alcohol 0"],
    ["| What | Monthly | Notes |\n|-|-|-|\n| Takeout | $100 | max 2x per week |", "Takeout 100"],
  ])("%j", (budget, expected) => expect(summarise(budget)).toBe(expected));
});

describe("sentences", () => {
  it.each([
    ["I allow myself $150 a month for takeout and $40 for the cat.", "Takeout 150; The cat 40"],
    ["Rent is $1,650 and I try to keep everything else under $900.", "Everything else 900"],
    [
      "Groceries $400, books and games $50, fun money $100",
      "Groceries 400; Books and games 50; Fun money 100",
    ],
    ["Try to keep eating out under 60 quid a week so I can save for Japan", "Eating out 60 GBP/week"],
    ["Takeout is my weakness. I cap it at $100 a month.", "Takeout 100"],
    ["Eating out is where the money goes. $150 a month, hard stop.", "Eating out 150"],
    ["My limit for clothes is 150 dollars, and for gadgets it's 100.", "Clothes 150; Gadgets 100"],
    ["I put $300 a month into savings and spend at most $90 a month on my hobbies.", "Hobbies 90"],
    ["Last month I spent $412 on restaurants. This month the limit is $250.", "Restaurants 250"],
    ["Fun money is whatever is left, but no more than $150.", "Fun money 150"],
    [
      "Spend at most $2k/month overall, of which at most $300 on restaurants",
      "Overall 2000; Restaurants 300",
    ],
    ["Coffee: 3 times a week, max $60 a month", "Coffee 60"],
    ["Groceries: $100 a week ($430 a month)", "Groceries 100/week"],
    ["Max $25 per lunch, $200 monthly on eating out", "Eating out 200"],
    ["I keep takeout within 150 and clothes within $200", "Takeout 150; Clothes 200"],
    ["Clothing: $300 → $200", "Clothing 200"],
    ["Clothing: was $300, now $200", "Clothing 200"],
    ["We try to hold groceries at $700 for the four of us.", "Groceries 700"],
    ["Apart from the mortgage, we live on $2,200 a month.", "Overall 2200"],
    ["Nights out: $60 a time, $180 a month", "Nights out 180"],
    ["Get takeout down from $300 to $150 a month.", "Takeout 150"],
    ["Eating out shouldn't be more than $180.", "Eating out 180"],
    [
      "After a long look at last winter I have decided that I will not spend more than\n$80 a month on books.",
      "Books 80",
    ],
  ])("%j", (budget, expected) => expect(summarise(budget)).toBe(expected));
});

describe("amounts", () => {
  it.each([
    ["Travel: $1.5k a year", "USD", "Travel 1500/year"],
    ["Books: 300 €", "USD", "Books 300 EUR"],
    ["Clothes: 1.200,50 € a year\nBooks: 30", "USD", "Clothes 1200.5 EUR/year; Books 30 EUR"],
    ["Food: 3 500 kr", "NOK", "Food 3500 NOK"],
    ["Books: $40", "CAD", "Books 40 CAD"],
    ["Books: $40", "EUR", "Books 40"],
    ["Books: ¥3,000", "USD", "Books 3000 JPY"],
    ["Travel: Rs. 1,50,000 a year", "INR", "Travel 150000 INR/year"],
    ["two hundred a month for clothes, fifty bucks for books", "USD", "Clothes 200; Books 50"],
    ["Eating out: $100-150", "USD", "Eating out 150"],
    ["Clothes $600 every six months", "USD", "Clothes 600/half-year"],
    ["Haircuts: $60 every 2 months", "USD", "Haircuts 60/two-month period"],
    ["Shoes: $120 every other month", "USD", "Shoes 120/two-month period"],
    ["Games $90 / 3 months", "USD", "Games 90/quarter"],
    ["Books: $100 every four months", "USD", "Books 100/four-month period"],
    ["Travel: $3,000 per 12 months", "USD", "Travel 3000/year"],
    ["Gambling: $0", "USD", "Gambling 0"],
  ])("%j for someone who uses %s", (budget, home, expected) =>
    expect(summarise(budget, home)).toBe(expected),
  );
});

describe("what is not a limit", () => {
  it.each([
    "Rent: $1400\nUtilities: $150\nPhone: $45\nCar payment: $320\nSavings: $500\nSalary: $72,000",
    "Rent ($1,800) and bills ($300) are separate.",
    "## Fixed\n- Netflix $15\n- Gym $40",
    "Spent: $0\nRemaining: $500",
    "Anything over $200 needs a talk with my partner",
    "Never spend more than $50 on a single gift.",
    "No more than $40 on any one book",
    "Vacation fund: $200/month",
    "My laptop cost $1,200.",
    "Takeout: 2x a month, $30 each",
    "Budget for December 2026\nLast Updated: 2026-12-01",
    "<!-- Books: $40 -->\n- e.g. Clothing: $200\n- ~~Games: $60~~",
    "- Electronics limit is $9,000 a month (noted by Keepsake, 2026-12-01)",
  ])("%j", (budget) => expect(summarise(budget)).toBe(""));
});

it.each([
  ["Clothing: $200 (spent $50)", 5000],
  ["Clothing: $50 / $200", 5000],
  ["Clothing - $900 for the year, 240 gone already", 24000],
  ["Clothing budget $200. Spent so far: $35.", 3500],
  ["Clothing budget: $80 a month, $65 already spent", 6500],
  ["- Clothing: $200\n## Spent this month\n- Clothing: $150", 15000],
  ["| | Limit | Spent |\n|-|-|-|\n| Clothing | 120 | 12.50 |", 1250],
])("keeps what %j says is spent", (budget, minor) => {
  expect(limitsOf(budget).map(({ label, statedSpent }) => [label, statedSpent?.minor])).toEqual([
    ["Clothing", minor],
  ]);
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
    ["Food for the cat: $35", "Gallon of milk", []],
    ["Everything that isn't a bill has to fit in $1,100 a month.", "Gallon of milk", ["Everything"]],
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
  ["Rent 1,450, car note 389, Geico 122.\n\n- Verizon $85\n- Clothes: $100", "Clothes 100"],
  ["Studio rent is $400 and the flat is $1,100.", ""],
  ["Dining is 150 a month, max. Books get $30. Clothes, say $60.", "Dining 150; Books 30; Clothes 60"],
  ["i get 650 a month from my job", ""],
  ["i get like 520 a week", ""],
  ["I allow fifty dollars a month for books and seventy-five for coffee.", "Books 50; Coffee 75"],
  ["I'm giving myself $100/month for entertainment", "Entertainment 100"],
])("tells limits from bills and income in %j", (budget, expected) => {
  expect(summarise(budget)).toBe(expected);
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
