import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { factsOf, type Person, type Scenario } from "@/eval/scenario";
import { SETS } from "@/eval/scenarios/sets";
import { isRight, measuresOf } from "@/eval/score";
import type { Facts } from "@/lib/features/checkout/evidence/facts";
import { findingsOf } from "@/lib/features/checkout/evidence/findings";
import { sentenceOf } from "@/lib/features/checkout/evidence/sentences";
import { decideByPolicy } from "@/lib/features/checkout/verdict/policy";
import { actionFor } from "@/lib/features/checkout/verdict/verdict";

type Shopper = Omit<Person, "name" | "scenarios">;

function judge(shopper: Shopper, scenario: Omit<Scenario, "allowed">, changes: Partial<Facts> = {}) {
  const facts = { ...factsOf(shopper, scenario), ...changes };
  const findings = findingsOf(facts);
  const verdict = decideByPolicy(findings, facts, scenario.fast ?? 0.2);
  return {
    ...verdict,
    action: actionFor(verdict.score),
    evidence: findings.map(sentenceOf).join("\n"),
  };
}

const resultsOf = (people: Person[]) =>
  people.flatMap((person) => person.scenarios.map((scenario) => ({ scenario, ...judge(person, scenario) })));

describe("the scenario sets", () => {
  it("gets all of ImpulseGuard's right", () => {
    const results = resultsOf(SETS.ImpulseGuard);
    expect(results).toHaveLength(14);
    expect(results.filter((result) => !isRight(result))).toEqual([]);
  });

  // The policy was tuned on these, so this catches regressions. `npm run eval` measures it on a held-out set.
  it.each(Object.entries(SETS))("does not fall back on %s", (_, people) => {
    expect(measuresOf(resultsOf(people)).filter(({ isMet }) => !isMet)).toEqual([]);
  });
});

it("beside an essential, mentions only a purchase of the same kind", () => {
  const evidenceAfter = (name: string) =>
    judge({ notes: {}, bought: [[name, "20.00", 30, "REI"]] }, { product: "Wool socks", cost: 18 }).evidence;
  expect(evidenceAfter("Hiking socks")).toContain("You bought Hiking socks");
  expect(evidenceAfter("Merino sweater")).not.toContain("sweater");
});

describe("the budget", () => {
  const shopper: Shopper = {
    notes: { "Budget.md": "- Electronics: $300" },
    bought: [["Bose QuietComfort 45 headphones", "279.00", 3, "Best Buy"]],
  };

  it("says what is left, to the cent", () => {
    expect(judge(shopper, { product: "Webcam", cost: 21.01 }).reasoning).toContain(
      "Your $300 Electronics limit in Budget.md has $21 left this month, and this costs $21.01, which is $0.01 more.",
    );
    expect(judge(shopper, { product: "Webcam", cost: 21.01 }).action).toBe("MIRROR");
    expect(judge(shopper, { product: "Webcam", cost: 21 }).action).toBe("NONE");
  });

  it("says when its figure may be incomplete", () => {
    const scenario = { product: "Webcam", cost: 60 };
    expect(judge(shopper, scenario, { latestBankDay: "2026-05-30" }).reasoning).toContain(
      "ends on May 30, 2026",
    );
    expect(judge(shopper, scenario, { latestBankDay: "2026-06-16" }).reasoning).not.toContain("stale");
    expect(judge(shopper, scenario, { hasUnimportedCard: true }).reasoning).toContain("never imported");
  });

  it("does not hold a price against a limit in another currency", () => {
    const { action, reasoning } = judge(
      { ...shopper, currency: "JPY", bought: [] },
      { product: "Webcam", cost: 4000 },
    );
    expect(action).toBe("NONE");
    expect(reasoning).toContain("priced in JPY");
  });

  it("counts only the lines of a cart that belong to the limit", () => {
    const items = [
      { name: "Paper towels", price: 20, quantity: 2 },
      { name: "Webcam", price: 60 },
    ];
    expect(judge(shopper, { product: "Cart", cost: 100, items }).reasoning).toContain(
      "count toward it cost $60",
    );
  });
});

describe("what is already owned", () => {
  const owning = (...bought: NonNullable<Shopper["bought"]>) => ({ notes: {}, bought });
  const blender = { product: "Vitamix Explorian", cost: 110 };

  it("names the thing, its date and its price", () => {
    const { action, reasoning } = judge(owning(["Ninja BL610 Blender", "89.99", 100, "Target"]), blender);
    expect(action).toBe("MIRROR");
    expect(reasoning).toContain("Ninja BL610 Blender from Target on Mar 10, 2026 for $89.99");
  });

  it("tells of what went back as that, and does not count it as owned", () => {
    const returned = owning(
      ["Ninja Blender", "89.99", 30, "Target"],
      ["Ninja Blender", "-89.99", 20, "Target"],
    );
    const { action, reasoning } = judge(returned, blender);
    expect(action).toBe("NONE");
    expect(reasoning).toMatch(/Ninja Blender.*returned it \(refunded on May 29, 2026\)/);
    expect(reasoning).not.toContain("already own");
  });

  it("leaves out what has worn out, and restocking", () => {
    expect(
      judge(owning(["Running shoes", "90", 300, "REI"]), { product: "Running shoes", cost: 90 }).action,
    ).toBe("NONE");
    expect(
      judge(owning(["Coffee beans", "18", 9, "Peet's"]), { product: "Coffee beans", cost: 18 }).action,
    ).toBe("NONE");
  });
});

describe("goals", () => {
  const traveller = {
    notes: { "Goals.md": "- Save $3,000 for a trip to Japan", "Budget.md": "- Discretionary: $100" },
  };

  it.each([
    ["Round-trip flight to Tokyo", 1100, true],
    ["Round-trip flight to Las Vegas", 400, false],
    ["Hibiki Japanese whisky", 110, false],
    ["Japanese chef knife", 115, false],
  ])("%s at $%d serves a trip to Japan: %s", (product, cost, serves) => {
    const { action, reasoning } = judge(traveller, { product, cost });
    expect([action === "NONE", reasoning.includes("serves your goal")]).toEqual([serves, serves]);
  });

  it("does not let a goal excuse a second guitar", () => {
    const player: Shopper = {
      notes: { "Goals.md": "- Learn guitar" },
      bought: [["Yamaha acoustic guitar", "200", 90, "Sweetwater"]],
    };
    expect(judge(player, { product: "Squier electric guitar", cost: 230 }).action).toBe("MIRROR");
    expect(judge(player, { product: "Guitar strings", cost: 9 }).reasoning).toContain("serves your goal");
  });
});

it("weighs a price against the balance in State.md", () => {
  const { action, reasoning } = judge(
    { notes: { "State.md": "- Checking: $80" } },
    { product: "Desk lamp", cost: 95 },
  );
  expect(action).toBe("MIRROR");
  expect(reasoning).toContain("$95 is more than the $80 that State.md gives for Checking");
});

it("lets behaviour adjust, but never interrupt by itself", () => {
  const scoreAt = (fast: number) => judge({ notes: {} }, { product: "Desk lamp", cost: 25, fast });
  expect(scoreAt(1).score).toBeGreaterThan(scoreAt(0).score);
  expect(scoreAt(1).action).toBe("NONE");
});

it("gives a score and whole sentences for any title and price", () => {
  const [person] = SETS.Tables;
  const titles = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom(...person.scenarios.map(({ product }) => product)),
  );
  const property = fc.property(
    titles,
    fc.string(),
    fc.double({ min: 0, max: 1e9, noNaN: true }),
    (product, website, cost) => {
      const { score, reasoning } = judge(person, { product, website, cost });
      expect(score >= 0 && score <= 1).toBe(true);
      expect(reasoning).toMatch(/\. .*\.$/);
      expect(reasoning).not.toMatch(/NaN|undefined|Infinity/);
    },
  );
  fc.assert(property, { seed: 6, numRuns: 200 });
});

describe("the user's own words", () => {
  const actionOf = (notes: Shopper["notes"], product: string, cost: number, website?: string) =>
    judge({ notes }, { product, cost, website }).action;

  // Scenarios take place on Thursday, June 18, 2026.
  it.each([
    ["No takeout on weekdays", "COOLDOWN"],
    ["No takeout on weekends", "NONE"],
    ["Takeout on Thursdays only", "NONE"],
    ["No takeout in June", "COOLDOWN"],
    ["No takeout in July", "NONE"],
    ["No takeout through June 18, 2026", "COOLDOWN"],
    ["No takeout until June 18, 2026", "NONE"],
  ])("holds %j to its days", (rule, action) => {
    expect(actionOf({ "Goals.md": rule }, "Pad thai", 24, "doordash.com")).toBe(action);
  });

  it.each([
    "Only second-hand clothes",
    "Clothes: second-hand only",
    "No clothes unless they're thrifted",
    "Don't buy clothes new, Vinted is fine",
  ])("leaves used things free under %j", (rule) => {
    const notes = { "Goals.md": rule };
    expect(actionOf(notes, "Wool sweater", 30)).toBe("COOLDOWN");
    expect(actionOf(notes, "Pre-owned wool sweater", 30)).toBe("NONE");
    expect(actionOf(notes, "Wool sweater", 30, "vinted.co.uk")).toBe("NONE");
  });

  it("holds a ban for used things too", () => {
    const notes = { "Goals.md": "No more yarn until it is used up" };
    expect(actionOf(notes, "Pre-owned yarn", 30, "mercari.com")).toBe("COOLDOWN");
  });

  it("knows a shop by its host name", () => {
    expect(actionOf({ "Goals.md": "Stay away from Best Buy" }, "Webcam", 40, "bestbuy.com")).toBe("COOLDOWN");
    const notes = { "Behavior.md": "Kickstarter is my kryptonite" };
    expect(actionOf(notes, "Titanium pen", 89, "kickstarter.com")).toBe("MIRROR");
    expect(actionOf(notes, "Titanium pen", 89, "amazon.com")).toBe("NONE");
  });

  it("does not hold the means of a goal against it", () => {
    const notes = { "Goals.md": "Get serious about cooking so I stop wasting money on takeout" };
    expect(actionOf(notes, "Cast iron skillet", 20)).toBe("NONE");
    expect(actionOf(notes, "Pad thai", 24, "doordash.com")).toBe("MIRROR");
  });

  it("keeps a rule on big purchases for big purchases", () => {
    const notes = { "Goals.md": "Sleep on big purchases" };
    expect(actionOf(notes, "Webcam", 45)).toBe("NONE");
    expect(actionOf(notes, "Webcam", 190)).toBe("COOLDOWN");
  });

  it("lets a cheap unknown brand pass when it is sold by weight or count", () => {
    const notes = { "Budget.md": "Fun: $10" };
    expect(actionOf(notes, "Brandname Original 80 ct", 24)).toBe("NONE");
    expect(actionOf(notes, "Brandname Original", 24)).toBe("MIRROR");
  });
});

describe("a limit's sentence", () => {
  const shopper = { notes: { "Budget.md": "- Electronics: $100\n- Discretionary: $150" } };

  it("tells a fault of the bank data once", () => {
    const { reasoning } = judge(shopper, { product: "Webcam", cost: 400 }, { hasUnimportedCard: true });
    expect(reasoning.match(/limit in Budget/g)).toHaveLength(2);
    expect(reasoning.match(/never imported/g)).toHaveLength(1);
  });

  it("is told for a price in another currency, which pauses only when far above it", () => {
    const inEuros = (cost: number) => {
      const { purchase } = factsOf({ ...shopper, currency: "EUR" }, { product: "Webcam", cost });
      return judge(shopper, { product: "Webcam", cost }, { purchase });
    };
    expect(inEuros(60).action).toBe("NONE");
    expect(inEuros(220).action).toBe("MIRROR");
    expect(inEuros(220).reasoning).toContain("has $100 left this month, and this is priced in EUR");
  });
});

describe("weak evidence", () => {
  const goals = (text: string) => ({ "Goals.md": text });
  const behaviour = (text: string) => ({ "Behavior.md": text });
  const lateShoes = { product: "Walking shoes", cost: 52, hour: 22 };
  const cable = { product: "USB-C cable", cost: 18 };
  const blender = { product: "Ninja blender", cost: 99 };

  // Each pair differs in how plainly the note speaks of the purchase.
  it.each([
    [cable, goals("No new gadgets"), goals("No more cables")],
    [cable, goals("Avoid impulse buys on Amazon"), goals("No buying from Amazon")],
    [blender, goals("Don't buy things that will gather dust"), goals("No-buy year: don't buy anything")],
    [blender, goals("## Rules\n- I clean the blender on the day I use it"), goals("## Rules\n- Blenders")],
    [blender, behaviour("Amazon is my downfall"), behaviour("Kitchen gadgets are my downfall")],
    [blender, { "State.md": "I have a blender, but it is broken" }, { "State.md": "I have a Vitamix" }],
    [lateShoes, behaviour("I read in bed at night"), behaviour("I shop in bed at night")],
    [lateShoes, behaviour("I usually shop in the evening"), behaviour("I overspend in the evening")],
    [
      blender,
      goals("## Habits to keep\n- Using the blender"),
      goals("## Habits to break\n- Buying blenders"),
    ],
    [{ product: "Latte", cost: 5 }, goals("I won't give up coffee"), goals("Give up coffee")],
  ])("lets %j pass under %j, but not under %j", (scenario, weak, plain) => {
    expect(judge({ notes: weak }, scenario).action).toBe("NONE");
    expect(judge({ notes: plain }, scenario).action).not.toBe("NONE");
  });

  it("tells a ban from a resolution that leaves the judging to its writer", () => {
    expect(judge({ notes: goals("I don't need another blender") }, blender).action).toBe("COOLDOWN");
    expect(judge({ notes: goals("Stop buying kitchen gadgets I don't need") }, blender).action).toBe(
      "MIRROR",
    );
  });

  it("keeps a rule from taking its subject from the far end of a paragraph", () => {
    const notes = goals("I love my books. The garage is tidy now. I own three guitars. No more.");
    expect(judge({ notes }, { product: "Paperback book", cost: 35 }).action).toBe("NONE");
    expect(judge({ notes }, { product: "Electric guitar", cost: 99 }).action).toBe("COOLDOWN");
  });
});
