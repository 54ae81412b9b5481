import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CATEGORIES, CATEGORY_LABELS } from "@/lib/catalog/categories";
import { NOTE_NAMES, type NoteName, noteNameSchema } from "@/lib/catalog/rules/names";
import { homeOf } from "@/lib/catalog/rules/plain-line";
import { ACCOUNTS, AIMS, faultOf, RULE_KINDS, readingOf } from "@/lib/catalog/rules/reading";
import { topicOf } from "@/lib/catalog/rules/subject";
import { CUES, PERIODS } from "@/lib/catalog/rules/types";
import { insertUnder } from "@/lib/features/notes/edit-lines";
import { withRule } from "@/lib/features/notes/rules/write";
import { SAMPLE_NOTES } from "@/lib/features/sample/story/notes";
import { linesOf } from "@/lib/readers/notes/lines";
import { snippetsOf } from "@/lib/readers/notes/snippets";
import { understandNotes } from "@/lib/readers/notes/understand";
import { read, starter, WRITTEN_ON } from "./read";

const FORMS: Record<NoteName, [line: string, reading: string][]> = {
  "Goals.md": [
    ["No new jackets", "Pauses jackets."],
    ["no more CANDLES!", "Pauses CANDLES."],
    ["No shoes, bags or perfume", "Pauses shoes, bags, and perfume."],
    ["Don't buy any more board games", "Pauses board games."],
    ["Stop buying from Temu", "Pauses Temu."],
    ["No more soda", "Pauses soda."],
    ["No more furniture", "Pauses furniture."],
    ["No online shopping after 11 pm", "Pauses any purchase after 11 pm."],
    ["No more Amazon", "Pauses Amazon."],
    ["No buying from Amazon", "Pauses Amazon."],
    ["No new phone this year", "Pauses phone through Dec 31, 2026."],
    ['No new "model kits, resin"', "Pauses “model kits, resin”."],
    ["No new shoes until March", "Pauses shoes through Feb 28, 2027."],
    ["No new shoes until October", "Pauses shoes through Sep 30, 2026."],
    ["No new shoes until June", "Pauses shoes through May 31, 2027."],
    ["No new shoes through June", "Pauses shoes through Jun 30, 2026."],
    ["No new shoes till the 3rd of Sept", "Pauses shoes through Sep 2, 2026."],
    ["No new shoes until March 15, 2028", "Pauses shoes through Mar 14, 2028."],
    ["No new shoes until 2027-01-10", "Pauses shoes through Jan 9, 2027."],
    ["No new shoes until the end of 2027", "Pauses shoes through Dec 31, 2027."],
    ["No takeout for 30 days", "Pauses takeout through Jul 18, 2026."],
    ["No takeout for the rest of the month", "Pauses takeout through Jun 30, 2026."],
    ["No takeout on weekdays", "Pauses takeout on weekdays."],
    ["No takeout after 9 pm", "Pauses takeout after 9 pm."],
    ["No alcohol on Mondays and Tuesdays", "Pauses alcohol on Mondays and Tuesdays."],
    ["No beer on weekdays", "Pauses beer on weekdays."],
    ["No alcohol in January", "Pauses alcohol in January."],
    ["No new clothes over $80, except socks", "Pauses clothes over $80, except socks."],
    ["No shopping between 22:00 and 02:00", "Pauses any purchase between 10 pm and 2 am."],
    ["No shopping after 10pm", "Pauses any purchase after 10 pm."],
    ["Nothing over $500", "Pauses any purchase over $500."],
    ["Sleep on anything over $150", "Asks you to wait on anything over $150."],
    ["Sleep on anything over 150", "Asks you to wait on anything over $150."],
    ["Wait 48 hours before buying electronics over €75", "Asks you to wait on electronics over €75."],
    ["Books are always fine.", "Never pauses books."],
    ["Anything under $20 is fine", "Never pauses anything up to $20."],
    ["Cut back on takeout", "Reminds you that you are cutting back on takeout."],
    ["Save $3,000 for Japan", "You are saving $3,000."],
    ["Save $4k for a trip to Japan ($2,350 saved so far)", "You are saving $4,000, and have $2,350."],
    ["Pay off $800 on my Visa", "You are paying off $800."],
    ["Learn Spanish", "Lets through what helps with “Spanish”."],
    ["Train for a half marathon", "Lets through what helps with “a half marathon”."],
  ],
  "Budget.md": [
    ["Electronics: $300", "Limits Electronics to $300 a month."],
    ["**Takeout:** 40 € a week", "Limits Takeout to €40 a week."],
    ["clothes 100", "Limits Clothes to $100 a month."],
    ["Travel (annual) – $1.5k", "Limits Travel to $1,500 a year."],
    ["Books and games = $50/mo", "Limits Books and games to $50 a month."],
    ["Haircuts: $60 every 2 months", "Limits Haircuts to $60 every two months."],
    ["The cat: $60", "Limits The cat to $60 a month."],
    ["I allow $60 a month for the cat", "Limits The cat to $60 a month."],
    ["Etsy: $50", "Limits Etsy to $50 a month."],
    ["Corner Hardware: $40", "Limits Corner Hardware to $40 a month."],
    ["Gambling: $0", "Limits Gambling to $0 a month."],
    ["Total: $2,000 excluding rent and bills", "Limits Total to $2,000 a month."],
    ["Overall (excluding rent and bills): $2,000", "Limits Overall to $2,000 a month."],
    ["Non-essentials: $400", "Limits Non-essentials to $400 a month."],
    ["Everything else: $300", "Limits Everything else to $300 a month."],
    ["Fun money (games, concerts): $150", "Limits Fun money to $150 a month."],
    ["Shopping, except books: $200", "Limits Shopping to $200 a month."],
    ["Clothing: $200 (spent $50)", "Limits Clothing to $200 a month."],
    [
      "Gifts: $50 a month, $300 in December, rolls over",
      "Limits Gifts to $50 a month, $300 in December, rolling over.",
    ],
    ["Utilities: limit $150", "Limits Utilities to $150 a month."],
    ["Rent: $1,450", "A fixed cost of $1,450, and no limit."],
    ["Car payment: $320", "A fixed cost of $320, and no limit."],
    ["Income: $4,000", "You receive $4,000 a month."],
  ],
  "State.md": [
    ["Take-home pay: $4,100 a month", "You receive $4,100 a month."],
    ["Checking: $2,340.12", "$2,340.12 to spend."],
    ["Checking: -$45", "-$45 to spend."],
    ["Savings account: $6,400", "$6,400 in savings."],
    ["401(k): $23,000", "$23,000 invested."],
    ["Student loans: $21,000", "$21,000 owed."],
    ["I owe $800 on my Visa", "$800 owed."],
    ["I already own a Kindle and Sony headphones", "You already own a Kindle and Sony headphones."],
  ],
  "Behavior.md": [
    ["I shop after 11 pm", "Watches for shopping after 11 pm."],
    ["Flash sales get me every time", "Watches for sales."],
    ["Home decor is my weak spot", "Watches for home decor."],
  ],
};

describe.each(NOTE_NAMES)("a plain line in %s", (name) => {
  it.each(FORMS[name])("%j acts, alone or added to the starter", (line, reading) => {
    for (const markdown of [
      line,
      `${starter(name)}- ${line}\n`,
      `${starter(name)}\n## Recent Changes\n\nLast Updated: 2026-06-01\n1. ${line}\n`,
    ])
      expect(read(name, markdown)).toEqual({ active: [reading], suggested: [] });
  });

  it("is not in the starter", () => {
    expect(linesOf(name, starter(name), "USD")).toEqual([]);
    expect(snippetsOf(starter(name))).toEqual([]);
  });

  it("is all that the sample writes", () => {
    for (const [heading, lines] of Object.entries(SAMPLE_NOTES[name])) {
      const markdown = insertUnder(
        starter(name).split("\n"),
        heading,
        lines.map((line) => `- ${line}`),
      ).join("\n");
      expect(read(name, markdown).active).toHaveLength(lines.length);
    }
  });

  it.each([
    "or so I said",
    "was the idea",
    "unless I really want to",
    "for my sister",
    "?",
    ". Just kidding",
  ])("acts no more with %j after it", (words) => {
    const lines = FORMS[name]
      .map(([line]) => line)
      .filter((line) => !/^(?:Save|Pay off|I owe)/.test(line) || words !== "for my sister");
    expect(lines.filter((line) => read(name, `${line} ${words}`).active.length > 0)).toEqual([]);
  });
});

it("has every example in the manual act", () => {
  const rows = [...readFileSync("docs/notes.md", "utf8").matchAll(/^\| [^|]+ \| (\w+\.md) \| (.+) \|$/gm)];
  const examples = rows.flatMap(([, name, cell = ""]) =>
    [...cell.matchAll(/`([^`]+)`/g)].map(([, line = ""]) => ({ name, line })),
  );
  expect(examples.length).toBeGreaterThan(15);
  expect(
    examples.filter(({ name, line }) => read(noteNameSchema.parse(name), line).active.length !== 1),
  ).toEqual([]);
});

it.each<[NoteName, string, string[]]>([
  [
    "Goals.md",
    "## Saving for\n- A sofa: $900\n- An emergency fund",
    ["You are saving $900.", "You are saving."],
  ],
  ["Goals.md", "## Working on\n- Spanish", ["Lets through what helps with “Spanish”."]],
  ["Goals.md", "**No takeout**", ["Pauses takeout."]],
  ["Goals.md", "- No new shoes\n  - except boots", ["Pauses shoes, except boots."]],
  ["Goals.md", "- No new shoes\n  - I have twelve pairs", ["Pauses shoes."]],
  ["Goals.md", "Last year I spent too much.\n\n- No takeout\n- Call Gran, but not late", ["Pauses takeout."]],
  [
    "Goals.md",
    "Last year I spent too much, so this year is different.\n\n- No takeout\n- Never skip my medication",
    ["Pauses takeout."],
  ],
  ["Goals.md", "Here are my rules:\n- No takeout\n\nBooks don't count.", ["Pauses takeout."]],
  ["Goals.md", "- Books are always fine\n  - paper or not", ["Never pauses books."]],
  ["Behavior.md", "## Triggers\n- No coffee\n- Sales", ["Watches for sales."]],
  ["Budget.md", "## June budget\n```\nBooks   20\n```", ["Limits Books to $20 a month."]],
  ["Goals.md", "## Rules\n- I have enough mugs", ["Pauses mugs."]],
  [
    "Goals.md",
    "# Sam's goals for 2026\nNo new shoes. Books are always fine.",
    ["Pauses shoes.", "Never pauses books."],
  ],
  ["Budget.md", "## Fixed costs\n- Netflix: $15\n- Total: $15", ["A fixed cost of $15, and no limit."]],
  [
    "Budget.md",
    "| Category | Limit | Spent | Remaining |\n|---|---|---|---|\n| 🍕 Takeout | **$200** | $0 | $200 |",
    ["Limits Takeout to $200 a month."],
  ],
  ["Budget.md", "| What | Weekly (€) |\n|:--|--:|\n| Groceries | 85 |", ["Limits Groceries to €85 a week."]],
  [
    "Budget.md",
    "### Clothing\n- Monthly Limit: $200\n- Spent: $0\n- Remaining: $200",
    ["Limits Clothing to $200 a month."],
  ],
  [
    "Budget.md",
    "Weekly:\n- Groceries: $90\n\nYearly:\n- Gifts: $500",
    ["Limits Groceries to $90 a week.", "Limits Gifts to $500 a year."],
  ],
  [
    "Budget.md",
    "All amounts are weekly.\n\n- Lunch: £25\n- Books: 10",
    ["Limits Lunch to £25 a week.", "Limits Books to £10 a week."],
  ],
  [
    "State.md",
    "## Income\n- Tutoring: $80 a week\n## Debts\n- Car: $9,000\n## Accounts\n- Chase: $900",
    ["You receive $80 a week.", "$9,000 owed.", "$900 to spend."],
  ],
  [
    "Behavior.md",
    "## Triggers\n- After midnight\n- Sales and countdown timers\n- Feeling bored or stressed\n- The days after payday\n- Sneakers",
    [
      "Watches for shopping after midnight.",
      "Watches for sales.",
      "Watches for moods.",
      "Watches for payday.",
      "Watches for sneakers.",
    ],
  ],
])("reads the layout in %s of %j", (name, markdown, active) =>
  expect(read(name, markdown).active).toEqual(active),
);

it.each([
  ["Books: $40", "CAD", "CA$40"],
  ["Books: $40", "EUR", "$40"],
  ["Books: 1.200,50 €", "USD", "€1,200.50"],
  ["Books: 3 500 kr", "NOK", "NOK\u00a03,500"],
  ["Books: Rs. 1,50,000", "INR", "₹150,000"],
])("reads %j for someone who uses %s", (line, home, sum) => {
  expect(read("Budget.md", line, home).active).toEqual([`Limits Books to ${sum} a month.`]);
});

it("knows every category by its label, and further ones when it is handed their names", () => {
  for (const category of CATEGORIES.filter((id) => id !== "other"))
    expect(topicOf([CATEGORY_LABELS[category]]).categories).toContain(category);
  const categories = [{ name: "Shed bits", category: "hobbies" as const }];
  expect(topicOf(["shed bits"], categories).categories).toEqual(["hobbies"]);
});

it("can write any whole rule as a line that reads back as that rule, in any note", () => {
  const name = fc.constantFrom(
    "shoes",
    "Etsy",
    "Takeout",
    "the cat",
    "Kindle",
    "Grey pile",
    "Tom & Jerry",
    "Rent",
    "Savings",
    "Über 18, after 9 pm",
    "a 10k (maybe)",
    "Total",
  );
  const names = fc.uniqueArray(name, { maxLength: 3 });
  const amount = fc.integer({ min: 0, max: 9_999_999 }).map((cents) => String(cents / 100));
  const [hour, month] = [fc.integer({ min: 0, max: 23 }), fc.integer({ min: 1, max: 12 })];
  const maybe = <T>(arbitrary: fc.Arbitrary<T>) => fc.option(arbitrary, { freq: 3 });
  const reading = fc
    .record({
      kind: fc.constantFrom(...RULE_KINDS),
      name: maybe(name),
      subject: names,
      except: names,
      amount: maybe(amount),
      soFar: maybe(amount),
      currency: fc.constantFrom("USD", "EUR", "CAD", "JPY", "SEK", "TRY", "KWD", "INR"),
      period: fc.constantFrom("month" as const, ...PERIODS),
      inMonths: fc.array(fc.record({ month, amount }), { maxLength: 2 }),
      rollsOver: fc.boolean(),
      aim: fc.constantFrom(...AIMS),
      account: fc.constantFrom(...ACCOUNTS),
      hours: maybe(fc.record({ from: hour, to: hour })),
      weekdays: fc.subarray([0, 1, 2, 3, 4, 5, 6]),
      months: fc.array(month, { maxLength: 3 }),
      lastDay: maybe(fc.constantFrom("2026-01-31", "2028-02-29")),
      cues: fc.subarray([...CUES]),
    })
    .map(readingOf)
    .filter((each) => !faultOf(each));
  const around = fc.constantFrom("", "# Thoughts\n## Old rules\n- No new mugs", null);
  fc.assert(
    fc.property(reading, around, fc.boolean(), (rule, content, isAbroad) => {
      const { note } = homeOf(rule);
      const home = isAbroad && rule.currency !== "TRY" ? "AUD" : rule.currency;
      const writer = { home, today: WRITTEN_ON };
      const written = withRule({ name: note, content: content ?? starter(note) }, rule, writer);
      expect(read(note, written.content, home).active).toHaveLength(1);
      expect(withRule({ name: note, content: written.content }, rule, writer)).toEqual(written);
    }),
    { seed: 6, numRuns: 400 },
  );
});

it("reads any mutation of a note without throwing, and only ever gives exact amounts", () => {
  const pieces =
    'Books~takeout~: ~$~€~1~99999999~,~.~k~ a week~\n~- ~## ~|~---~(~)~<!--~**~ spent ~"~①~No new ~ after ~pm~ until ~March~ for ~ years~ save '.split(
      "~",
    );
  const note = fc.array(
    fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...pieces) }, fc.string({ unit: "binary" })),
    { maxLength: 60, size: "max" },
  );
  fc.assert(
    fc.property(note, fc.constantFrom(...NOTE_NAMES), (parts, name) => {
      const { limits, balances, income } = understandNotes({ [name]: parts.join("") }, "USD", {
        acceptSuggestions: true,
      });
      return [...limits, ...balances, ...income].every(({ amount }) => Number.isSafeInteger(amount.minor));
    }),
    { seed: 6, numRuns: 500 },
  );
});
