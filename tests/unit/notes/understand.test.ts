import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CATEGORY_LABELS } from "@/lib/categories";
import { toMinor } from "@/lib/money";
import { describeGoal, describeRate, describeRule } from "@/lib/notes/describe";
import { draftSchema, draftSections } from "@/lib/notes/draft";
import { withinHours } from "@/lib/notes/hours";
import { NOTE_NAMES, type NoteName } from "@/lib/notes/names";
import { snippetsOf } from "@/lib/notes/snippets";
import { SUGGESTED_CATEGORIES } from "@/lib/notes/suggest";
import { asWrittenOn, understandNotes } from "@/lib/notes/understand";

const read = (name: NoteName, text: string) => understandNotes({ [name]: text }, "USD");

it.each(NOTE_NAMES)("finds nothing in the starter of %s", (name) => {
  const starter = readFileSync(`memory_store/${name}`, "utf8");
  expect(Object.values(read(name, starter)).flat()).toEqual([]);
  expect(snippetsOf(starter)).toEqual([]);
});

it("reads lines that are simply added at the end of a starter", () => {
  const appended = (name: NoteName, line: string) =>
    read(name, `${readFileSync(`memory_store/${name}`, "utf8")}${line}\n`);
  expect(appended("Budget.md", "- Books: $40").limits).toMatchObject([{ label: "Books" }]);
  expect(appended("State.md", "- Chase: $900").balances).toMatchObject([{ kind: "cash" }]);
  expect(appended("Goals.md", "- A trip to Japan: $3,000\n- No new shoes")).toMatchObject({
    goals: [{ aim: "save" }],
    rules: [{ stance: "avoid" }],
  });
});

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

describe("triggers", () => {
  it.each([
    ["I shop most after 11pm while scrolling in bed", 23, 5],
    ["Late night (11 PM - 2 AM)", 23, 2],
    ["Between 22:00 and 01:00", 22, 1],
    ["Between 1 and 3 in the morning I buy things I regret", 1, 3],
    ["Slow afternoons, 2-4pm", 14, 16],
    ["Anything past midnight is a mistake", 0, 5],
    ["After 10 I make bad decisions", 22, 5],
    ["Mornings are fine, but after 9 at night I get careless.", 21, 5],
    ["Browsing on my lunch break", 12, 14],
  ])("%j", (text, from, to) => {
    expect(read("Behavior.md", text).triggers.map(({ hours }) => hours)).toEqual([{ from, to }]);
  });

  it.each(["I never shop at night. Sales don't tempt me.", "I work nights, so 3am orders are normal"])(
    "not %j",
    (text) => {
      expect(read("Behavior.md", text)).toMatchObject({ triggers: [], rules: [] });
    },
  );

  it("knows moods, offers and weak spots", () => {
    expect(
      read("Behavior.md", "- Flash sales\n- Home decor is my weak spot when I am bored").triggers,
    ).toMatchObject([{ cues: ["sale"] }, { cues: ["mood"], topic: { kinds: ["home decor"] } }]);
  });

  it.each([
    "I go overboard on shoes",
    "Guilty pleasure: shoes",
    "I'm good with food but terrible with shoes",
  ])("finds the weak spot in %j", (text) =>
    expect(read("Behavior.md", text).triggers).toMatchObject([
      { topic: { categories: [], kinds: ["shoes"] } },
    ]),
  );

  it("spans midnight", () => {
    expect([22, 23, 0, 4, 5].map((hour) => withinHours({ from: 23, to: 5 }, hour))).toEqual([
      false,
      true,
      true,
      true,
      false,
    ]);
  });
});

describe("balances and income", () => {
  it.each([
    [
      "- Checking: $2,340.12\n- Visa: $1,250 (limit $5,000, min payment $35)\n- 401(k): $23,000\n- Rent: $1,500",
      ["cash 234012", "debt 125000", "investment 2300000"],
    ],
    [
      "I have $600 in checking and $4k in savings, and I owe $2,300 on my Amex. I make $1,900 every two weeks.",
      ["cash 60000", "savings 400000", "debt 230000", "$1,900 a fortnight"],
    ],
    [
      "## Income\n- Tutoring: $80 a week\n## Debts\n- Car: $9,000\n## Accounts\n- Chase: -$45",
      ["debt 900000", "cash -4500", "$80 a week"],
    ],
    [
      "**Monthly Income**: $5,000\n**Monthly Expenses**: $3,200\n**Available Credit**: $4,000",
      ["$5,000 a month"],
    ],
    ["Salary 48k. About £900 in the current account.", ["cash 90000", "£48,000 a year"]],
    ["Paid every other Friday, about $1,950", ["$1,950 a fortnight"]],
    ["The pension is $900 a fortnight. Dad sends $200 a month.", ["$900 a fortnight", "$200 a month"]],
    ["Paid on the 1st and 15th, $2,050 each time.", ["$4,100 a month"]],
  ])("%j", (text, expected) => {
    const { balances, income, limits } = read("State.md", text);
    expect([
      ...balances.map(({ kind, amount }) => `${kind} ${amount.minor}`),
      ...income.map(describeRate),
    ]).toEqual(expected);
    expect(limits).toEqual([]);
  });
});

describe("the first-run form's lines", () => {
  function understandDraft(answers: unknown, currency: string) {
    const sections = draftSections(draftSchema.parse(answers), currency);
    const textOf = (name: NoteName) =>
      sections
        .flatMap(({ note, heading, lines }) => (note === name ? [`## ${heading}`, ...lines] : []))
        .join("\n");
    return understandNotes(Object.fromEntries(NOTE_NAMES.map((name) => [name, textOf(name)])), currency);
  }

  it("name every category that can be suggested", () => {
    for (const category of SUGGESTED_CATEGORIES) {
      const label = CATEGORY_LABELS[category];
      expect(
        understandDraft({ limits: [{ label, amount: "50" }] }, "USD").limits[0]?.topic.categories,
      ).toContain(category);
    }
  });

  it.each(
    Intl.supportedValuesOf("currency")
      .filter((_, index) => index % 20 === 0)
      .concat("USD", "EUR", "CNY", "MXN", "TRY", "XCD", "XOF", "KWD"),
  )("are read back in %s", (currency) => {
    const answers = {
      limits: [{ label: "Books", amount: "1250" }],
      goal: { name: "A sofa", amount: "1250" },
      waitOver: "1250",
      income: "1250",
      checking: "1250",
    };
    const { limits, goals, rules, income, balances } = understandDraft(answers, currency);
    const amounts = [
      limits[0]?.amount,
      goals[0]?.target,
      rules[0]?.over,
      income[0]?.amount,
      balances[0]?.amount,
    ];
    expect(amounts).toEqual(Array(5).fill({ minor: toMinor("1250", currency), currency }));
  });
});

it("reads any mutation of a note without throwing, and only ever gives exact amounts", () => {
  const pieces =
    "Books~takeout~: ~$~€~1~99999999~,~.~k~ a week~\n~- ~## ~|~---~(~)~<!--~**~ spent ~ of ~ no more ~ after ~pm~ two hundred ~ thousand~ save ".split(
      "~",
    );
  const note = fc.array(
    fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...pieces) }, fc.string({ unit: "binary" })),
    { maxLength: 60, size: "max" },
  );
  fc.assert(
    fc.property(note, fc.constantFrom(...NOTE_NAMES), (parts, name) => {
      const { limits, balances, income } = read(name, parts.join(""));
      return [...limits, ...balances, ...income].every(({ amount }) => Number.isSafeInteger(amount.minor));
    }),
    { seed: 6, numRuns: 500 },
  );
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
] as const)("finds no rule in %s: %j", (name, line) => {
  expect(read(name, line).rules).toEqual([]);
});
