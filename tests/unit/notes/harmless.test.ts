// Lines that look like rules, and are none. Model-written.
import { describe, expect, it } from "vitest";
import { factsOf } from "@/eval/scenario";
import { NOTE_NAMES, type NoteName } from "@/lib/catalog/rules/names";
import { findingsOf } from "@/lib/features/checkout/evidence/findings";
import { scoreOf } from "@/lib/features/checkout/verdict/policy";
import { actionFor } from "@/lib/features/checkout/verdict/verdict";
import { read, starter } from "./read";

const linesIn = (text: string) => text.split(/\n\s*/);

const ANYWHERE = linesIn(`Never skip buying my medication
  No more going without a jacket
  No more putting off the dentist
  No more cheap shoes
  No more guilt about books
  No more running out of coffee
  No more excuses
  No More Excuses
  No more cold feet
  No more pills
  No more medication
  No more nappies
  No more bills
  No more late fees
  No more TV
  No more kids
  No new car
  Cut back on TV
  Don't buy a house
  No more Mr Nice Guy
  No phone after 10 pm
  No coffee after 2 pm
  No screens before bed
  No TV on weekdays
  No laptop on weekends
  No jeans on weekdays
  No Netflix on weekdays
  No more batteries
  No shoes in the house
  No shoes, no service
  No books left unread
  No school on Fridays
  No gym on Sundays
  No running on Mondays
  No cooking on Fridays
  No food after 8 pm
  No new friends
  No new messages
  No new shoes needed
  No new shoes? As if
  No limit on books
  No problem with takeout
  No idea what to cook this week
  No changes since March
  No takeout except on Fridays
  No takeout on Friday
  No new clothes until I move
  No new clothes until Mark agrees
  No gifts please
  No car
  No pets
  Not buying clothes was a mistake
  Nothing this week
  Nothing on Sundays
  Don't forget to buy dog food
  Don't buy milk, we have some
  Don't buy into the hype
  Don't wait to buy winter tires
  Do not skimp on shoes
  Never buy cheap boots again
  Stop feeling bad about coffee
  Stop buying the small pack
  Stop at Target on the way home
  Sleep on the sofa
  Sleep on it
  Sleep 8 hours
  Wait for the plumber on Friday
  Can't wait for the new headphones
  Cancel Planet Fitness
  Cut the grass
  Cut back on worrying
  Save the date for June
  Save the receipts for the laptop
  Learn to say no to Amazon
  My laptop is fine
  The kids are fine
  Books are not always fine
  My sister never buys books
  Mum says no new shoes
  "No new shoes", she said
  Should I stop buying candles?
  I used to say no new gadgets
  I bought new shoes in March
  I never shop after 11 pm
  I work after 11 pm
  I own nothing
  I own a broken laptop
  I wish I owned a Kindle
  Sam owes me $40
  I owe Sam an apology
  Last month I spent $412 on restaurants
  Sold the bike: $200
  Refund for the jacket: $90
  Gran gave me $50 for books
  Books: 12 a year maybe
  Coffee: 2 a day
  Takeout: 2 a week
  Bonus: $500
  Refund: $35
  Spent: $150
  Remaining: $20
  Gift card balance: $25
  Gifts: $300 in December, $50 other months
  Laptop repair cost $180
  Clothes: $100 or €90
  No more skipping breakfast
  No more coffee left
  No more snacks in the cupboard
  No more naps
  No more delivery fees
  No books on the floor
  No dogs
  Never buy shoes without trying them on
  Never say no to books
  Stop buying time
  Sleep on the new mattress
  Buy nothing group meets on Sundays
  Nothing over 30 minutes
  No spending limit on the dog
  No lunch on Fridays
  No classes in August
  No lessons until September
  Tax refund: $900
  Steps: 10000 a day
  Weight: 180
  Locker: 214
  Dentist: $120 paid
  Keine Sorge wegen Schuhen
  Nunca dejar de comprar medicinas`);

const IN_ONE_NOTE: [NoteName, string][] = [
  ...linesIn(`No debt
    No new shoes
    No insurance
    Wallet: $20
    Laptop: $1,200
    Phone case: $15
    Credit limit: $5,000
    Visa: limit $5,000`).map((line): [NoteName, string] => ["State.md", line]),
  ["Goals.md", "Books: 24 a year"],
  ["Goals.md", "Bench: 225"],
  ["Goals.md", "Headphones: $300"],
  ["Budget.md", "Savings: $500"],
  ["Budget.md", "Emergency fund: $200"],
  ["Behavior.md", "Coffee: $5 a day"],
];

describe("gives no active rule", () => {
  it.each(ANYWHERE)("%j", (line) => {
    const acting = NOTE_NAMES.flatMap((name) =>
      [line, `${starter(name)}- ${line}`].flatMap((markdown) => read(name, markdown).active),
    );
    expect(acting).toEqual([]);
  });

  it.each(IN_ONE_NOTE)("in %s, %j", (name, line) => {
    expect([line, `${starter(name)}- ${line}`].flatMap((markdown) => read(name, markdown).active)).toEqual(
      [],
    );
  });

  it.each([
    "## Rules I gave up",
    "## Old rules",
    "## Ideas",
    "## Maybe later",
    "## My sister's rules",
    "## 2024",
    "## Last month",
    "## Spent so far",
    "## Wishlist",
    "## December",
    "## The dog",
    "# Things that never worked\n## Rules",
    "What Dad keeps telling me:",
    "# Budget\n## Dad's budget",
    "## March budget",
    "## Goals for 2028",
    "## In Rio",
    "In 2023 I tried:",
  ])("a plain line under %j", (heading) => {
    expect(read("Budget.md", `${heading}\n- No new shoes\n- Food: $40`).active).toEqual([]);
  });

  it.each([
    "- No new shoes\n- (not while it snows)",
    "No new shoes\nUnless mine fall apart.",
    "**No new shoes**\n- but not before June",
    "> No new shoes",
    "[No new shoes](https://blog.example)",
    "```\nNo new shoes\n```",
    "No new shoes ✅",
    "| Dropped |\n|---|\n| No new shoes |",
  ])("but a suggestion, for what surrounds the ban in %j", (markdown) =>
    expect(read("Goals.md", markdown)).toMatchObject({
      active: [],
      suggested: expect.arrayContaining(["Pauses shoes."]),
    }),
  );

  it("for a total that only adds up bills", () => {
    expect(read("Budget.md", "Phone: $40\nInternet: $50\nTotal: $90").active.join()).not.toContain("Limits");
  });

  it.each([
    "~~No new shoes~~",
    "<del>No new shoes</del>",
    "- [x] No new shoes",
    "<!--\nNo new shoes\n-->",
    "e.g. No new shoes",
    "- No new shoes (noted by Keepsake, 2026-12-01)",
  ])("nor a suggestion: %j", (markdown) =>
    expect(read("Goals.md", markdown)).toEqual({ active: [], suggested: [] }),
  );
});

it.each([
  ["Atorvastatin 20 mg prescription refill", 35],
  ["Columbia Watertight Rain Jacket", 70],
  ["Brooks Ghost Running Shoes", 95],
  ["The Overstory: A Novel", 18],
  ["Lavazza Coffee Beans 1 kg", 21],
  ["Sony Wireless Headphones", 79],
  ["Pad thai delivery order", 28],
  ["Planet Fitness membership", 25],
])("together, they change nothing about buying %s", (product, cost) => {
  const notes = Object.fromEntries(
    NOTE_NAMES.map((name) => [name, ANYWHERE.map((line) => `- ${line}`).join("\n")]),
  );
  const findings = (person: Parameters<typeof factsOf>[0]) =>
    findingsOf(factsOf(person, { product, cost, hour: 23 }, { acceptSuggestions: false }));
  expect(findings({ notes })).toEqual(findings({ notes: {} }));
  expect(actionFor(scoreOf(findings({ notes }), 0.2))).toBe("NONE");
});

it.each([
  ["No new cookbooks", "The Complete Mediterranean Cookbook", "The Overstory: A Novel"],
  ["No more novels", "Fourth Wing (Paperback)", "The Complete Mediterranean Cookbook"],
  ["No new books", "The Complete Mediterranean Cookbook", "Desk lamp"],
  ["No new hoodies", "Champion Hooded Sweatshirt", "Merino cardigan"],
  ["No new coats", "North Face Parka", "Merino cardigan"],
  ["No new dresses", "Linen sundress", "Pleated midi skirt"],
  ["No new heels", "Leather pumps", "Insoles for heels"],
  ["No new clothes", "Levi's 501 Jeans", "JanSport Backpack"],
  ["No more makeup", "Maybelline mascara", "Revlon hair dryer"],
  ["No new Kindle", "Kindle Paperwhite", "The Overstory: A Novel"],
  ["No more video games", "Elden Ring", "Catan Board Game"],
  ["No new books, except cookbooks", "The Overstory: A Novel", "The Complete Mediterranean Cookbook"],
  ["No takeout", "Pad thai delivery order", "Lindt chocolate box"],
  ["I own a cello", "Student cello 4/4", "Student violin 4/4"],
])("%j pauses %j, and not %j", (line, covered, other) => {
  const actionOn = (product: string) => {
    const facts = factsOf(
      { notes: { "Goals.md": line } },
      { product, cost: 60 },
      { acceptSuggestions: false },
    );
    return actionFor(scoreOf(findingsOf(facts), 0.1));
  };
  expect(actionOn(covered)).not.toBe("NONE");
  expect(actionOn(other)).toBe("NONE");
});

it.each([
  "Never skip buying my medication",
  "No more going without a jacket",
  "No more running out of coffee",
  "No more guilt about books",
  "Don't forget to buy dog food",
  "Don't wait to buy winter tires",
  "Do not skimp on shoes",
  "Stop feeling bad about coffee",
  "I never regret buying books",
  "My sister never buys books",
  "Should I stop buying candles?",
  "I used to say no new gadgets",
  "No limit on books",
  "No problem with takeout",
  "No idea what to cook this week",
  "No phone after 10 pm",
  "No shoes in the house",
  "Can't wait for the new headphones",
  "Wait for the plumber on Friday",
  "Never miss a workout",
])("does not even suggest a pause for %j", (line) => {
  expect(
    read("Goals.md", line).suggested.filter((sentence) => /^(?:Pauses|Asks|Reminds|Limits)/.test(sentence)),
  ).toEqual([]);
});
