import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { toMinor } from "@/lib/base/money";
import { CATEGORY_LABELS } from "@/lib/catalog/categories";
import { withinHours } from "@/lib/catalog/rules/hours";
import { NOTE_NAMES, type NoteName } from "@/lib/catalog/rules/names";
import { describeRate } from "@/lib/features/notes/describe";
import { draftSchema, draftSections } from "@/lib/features/notes/draft";
import { SUGGESTED_CATEGORIES } from "@/lib/features/spending/suggest";
import { snippetsOf } from "@/lib/readers/notes/snippets";
import { understandNotes } from "@/lib/readers/notes/understand";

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
