import { describe, expect, it } from "vitest";
import type { NoteName } from "@/lib/catalog/rules/names";
import { describeGoal, describeRule } from "@/lib/features/notes/describe";
import { asWrittenOn, understandNotes } from "@/lib/readers/notes/understand";

const read = (name: NoteName, text: string) => understandNotes({ [name]: text }, "USD");

describe("goals and rules", () => {
  it.each([
    ["# Goals\n## Emergency Fund\n- Target: $5,000\n- Current: $1,200", ["Saving · $1,200 of $5,000"]],
    ["- [x] Pay off Visa\n- [ ] Save $3k for a trip to Japan by April 2027", ["Saving · $3,000"]],
    ["| Goal | Target | Saved |\n|-|-|-|\n| New bike | $1,200 | $300 |", ["Saving · $300 of $1,200"]],
    ["Pay off the credit card: $2,340 left at 24% APR", ["Paying off · $2,340"]],
    ["Read more books\nCut back on takeout", ["Working on · books", "Cutting back · dining"]],
    ["Never miss a workout", ["Working on · sport and fitness"]],
    ["Saving $900 for a sofa; no new clothes", ["Saving · $900", "Not buying · clothing"]],
    ["I have three guitars. No more.", ["Not buying · guitar"]],
    ["No new clothes until June, except socks", ["Not buying · clothing · not socks"]],
    ["Replace my laptop when it dies, not before", ["Not buying · laptop"]],
    ["## Rules\n- Candles: only as they burn down", ["Not buying · candle"]],
    ["I own fourteen handbags. That is plenty.", ["Not buying · handbag"]],
    ["The kids have too many toys; birthdays and holidays only", ["Not buying · toys"]],
    ["My laptop is fine", ["Not buying · laptop"]],
    ["Anything over £150 needs a chat with Priya", ["Pause first · over £150"]],
    ["Whatever my dog needs is fine", ["Always fine · pets"]],
    [
      "I want to save $5,000 for emergencies, pay off $800 on my card, and read more books",
      ["Saving · $5,000", "Paying off · $800", "Working on · books"],
    ],
    ["Save $900 for a sofa. I have $200 so far.", ["Saving · $200 of $900"]],
    ["## Rules\n- Save $3,000 for a trip", ["Saving · $3,000"]],
    ["Run a 10k in May", ["Working on"]],
    ["No fast fashion (Shein, Temu)", ["Not buying · “shein” and “temu”"]],
    ["I already have a good blender", ["Not buying · blender"]],
    ["A new laptop can wait", ["Not buying · laptop"]],
    ["Medical things are never in question", ["Always fine · health"]],
    ["Never buy from Temu", ["Not buying · “temu”"]],
    ["No shopping after 10pm", ["Not buying · 10 p.m. to 5 a.m."]],
    ["## No-buy list\n- candles", ["Not buying · candle"]],
    ["Wait 48 hours before buying anything that costs more than $75", ["Pause first · over $75"]],
    ["Nothing over $150 without asking Priya", ["Pause first · over $150"]],
    ["Books are always fine.", ["Always fine · books"]],
    ["Anything under $20 is fine", ["Always fine · up to $20"]],
    ["Anything over $150 we talk about first", ["Pause first · over $150"]],
    ["No more candles, the shelf is FULL", ["Not buying · candle"]],
    [
      "Stop ordering food and start cooking",
      ["Working on · cookware and kitchen gadgets", "Not buying · dining"],
    ],
    ["Less takeout, more books", ["Cutting back · dining"]],
    ["No more than 2 coffees out a week", ["Cutting back · coffee"]],
    ["No more bikes. Same goes for cameras.", ["Not buying · cycling gear", "Not buying · camera"]],
    [
      "- Wait a day on shoes over $50\n- Ditto for Etsy",
      ["Pause first · shoes · over $50", "Pause first · “etsy” · over $50"],
    ],
    ["Books are always fine. That goes for yarn too.", ["Always fine · books", "Always fine · yarn"]],
    ["Cut back on takeout. Same with coffee.", ["Cutting back · dining", "Cutting back · coffee"]],
    ["Same goes for cameras", []],
    ["## Must not\n- candles\n\nDo not buy:\n- mugs", ["Not buying · candle", "Not buying · mug"]],
    ["NO MORE YARN\nLearn to juggle", ["Working on", "Not buying · yarn"]],
    ["Invest $2,000 a month, no exceptions", ["Saving"]],
    ["Things I am giving up\n- Scented candles", ["Cutting back", "Cutting back · candle"]],
    ["Shoes: no.", ["Not buying · shoes"]],
    ["Never buy extended warranties", ["Not buying · “extended warranty”"]],
    ["Never buy on impulse", ["Not buying"]],
    ["Keep my iPhone 12 for another 2 years", ["Not buying · phone"]],
    ["Read books instead of eating out", ["Working on · books", "Cutting back · dining"]],
    ["Break up with Amazon", ["Cutting back · “amazon”"]],
    ["Groceries should never be flagged", ["Always fine · groceries"]],
    ["Travel is worth it, stuff isn't", ["Always fine · travel"]],
    ["## Habits to break\n- Shein hauls", ["Cutting back · shops such as “shein”"]],
  ])("%j", (text, expected) => {
    const { goals, rules, limits } = read("Goals.md", text);
    expect([...goals.map(describeGoal), ...rules.map(describeRule)]).toEqual(expected);
    expect(limits).toEqual([]);
  });

  it("reads a limit that is written among the goals", () => {
    const { limits, goals } = read("Goals.md", "Spend less than $100 a month on takeout");
    expect(limits).toMatchObject([{ note: "Goals.md", label: "Takeout", amount: { minor: 10000 } }]);
    expect(goals).toEqual([]);
  });
});

it.each([
  ["No takeout on weekdays, weekends are fine", "Not buying · dining · on Mon, Tue, Wed, Thu, Fri"],
  ["No coffee except on Saturdays and Sundays", "Not buying · coffee · on Mon, Tue, Wed, Thu, Fri"],
  ["Only order takeout on Fridays", "Not buying · dining · on Sun, Mon, Tue, Wed, Thu, Sat"],
  ["No alcohol Monday to Wednesday", "Not buying · alcohol · on Mon, Tue, Wed"],
  ["No gadgets on Black Friday", "Not buying · electronics"],
  ["No-spend January", "Not buying · in Jan"],
  ["Dry January", "Not buying · alcohol · in Jan"],
  ["No shoes in November or December", "Not buying · shoes · in Nov, Dec"],
  ["No new clothes because I move in June", "Not buying · clothing"],
  ["No new clothes until March 2027", "Not buying · clothing · through Feb 28, 2027"],
  ["No new clothes until 15 March 2027", "Not buying · clothing · through Mar 14, 2027"],
  ["No new clothes until the end of 2027", "Not buying · clothing · through Dec 31, 2027"],
  ["No new clothes in 2026", "Not buying · clothing · through Dec 31, 2026"],
  ["i really dont need any more hoodies", "Not buying · sweater"],
  ["The last thing I need is another handbag", "Not buying · handbag"],
  ["Sports betting is done, for good", "Not buying · gambling"],
  ["Keep alcohol out of the house, I'm sober", "Not buying · alcohol"],
  ["Call Dana before spending over 150", "Pause first · over $150"],
  ["I have a perfectly good blender", "Not buying · blender"],
  ["Don't hassle me about groceries", "Always fine · groceries"],
  ["The kids' school things are always OK", "Always fine · education"],
  ["## Green light\n- technical books", "Always fine · books"],
])("reads the rule %j", (line, expected) => {
  expect(read("Goals.md", line).rules.map(describeRule)).toEqual([expected]);
});

it.each([
  ["No new clothes until March", "2027-02-28"],
  ["No new clothes until October", "2026-09-30"],
  ["No new clothes until June", "2027-05-31"],
  ["No new clothes through June", "2026-06-30"],
  ["No new clothes till the 3rd of Sept", "2026-09-02"],
  ["No toys until after Christmas", "2026-12-25"],
  ["No new clothes this year", "2026-12-31"],
  ["No takeout for the rest of the month", "2026-06-30"],
  ["No takeout for 30 days", "2026-07-18"],
  ["No new clothes until March 2026", "2026-02-28"],
  ["No new clothes until Mark agrees", null],
  ["Wait for 3 days before buying clothes", null],
  ["I bought five this month, no more shoes", null],
])("ends %j, written on June 18, 2026, after %s", (line, lastDay) => {
  const { rules } = read("Goals.md", line);
  expect(rules.map((rule) => asWrittenOn(rule, "2026-06-18").days.lastDay)).toEqual([lastDay]);
});

it("keeps a resolution apart from the goal before it", () => {
  const { goals } = read("Goals.md", "I want to learn Spanish. I've bought a lot of vinyl and I'm stopping.");
  expect(goals.map(({ aim }) => aim)).toEqual(["pursue", "cut-back"]);
});

it.each([
  ["Goals.md", "Save $200 a month until the emergency fund is full"],
  ["Goals.md", "Pay off the Visa for good"],
  ["Behavior.md", "I'm usually careful with spending"],
  ["Behavior.md", "I'm fine with clothes, never really overspend there"],
  ["Behavior.md", "I only shop on Saturdays"],
  ["Behavior.md", "Bored at truck stops after 9pm I get on eBay"],
  ["Goals.md", "Call the dentist on Friday"],
  ["Goals.md", "I bought new shoes in March"],
  ["Goals.md", "No idea what to cook this week"],
  ["Goals.md", "~~No new shoes~~"],
  ["Goals.md", "- [x] No takeout in January"],
  ["Goals.md", "<!-- No new gadgets -->"],
  ["Goals.md", "e.g. No new clothes"],
  ["Goals.md", "Never miss a workout"],
  ["Goals.md", "Stop worrying about work"],
  ["Goals.md", "The new headphones are great"],
  ["Budget.md", "No changes since March"],
  ["State.md", "No debt at the moment"],
  ["State.md", "I have no car"],
] as const)("finds no rule in %s: %j", (name, line) => {
  expect(read(name, line).rules).toEqual([]);
});

// The reader takes these for rules. Move a line up when that is mended.
it.fails.each([
  ["Goals.md", "My sister never buys books"],
  ["Goals.md", "Should I stop buying candles?"],
  ["Behavior.md", "I never regret buying books"],
] as const)("should find no rule in %s: %j", (name, line) => {
  expect(read(name, line).rules).toEqual([]);
});
