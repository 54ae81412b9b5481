import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { factsOf, type Person } from "@/eval/scenario";
import { classifyProduct } from "@/lib/catalog/products/classify";
import type { AnalyzeRequest } from "@/lib/features/checkout/contract";
import { toEvidence } from "@/lib/features/checkout/evidence/evidence";
import type { Facts } from "@/lib/features/checkout/evidence/facts";
import { findingsOf } from "@/lib/features/checkout/evidence/findings";
import { decideByPolicy } from "@/lib/features/checkout/verdict/policy";
import { actionFor } from "@/lib/features/checkout/verdict/verdict";

type Shopper = Omit<Person, "name" | "scenarios">;

function verdictOn(facts: Facts) {
  const findings = findingsOf(facts);
  const verdict = decideByPolicy(findings, facts, 0.2);
  return { ...verdict, action: actionFor(verdict.score), evidence: findings.map(toEvidence) };
}

const judge = (shopper: Shopper, product: string, cost: number, items?: AnalyzeRequest["items"]) =>
  verdictOn(factsOf(shopper, { product, cost, items }));

describe("a rule of the user's own", () => {
  const notes = { "Goals.md": "- Sleep on anything over $150\n- Save $3,000 for a trip to Japan" };

  it.each([
    ["Round-trip flight to Tokyo", 1100, "COOLDOWN"],
    ["Hotel, 3 nights in Lisbon", 420, "COOLDOWN"],
    ["Annual software subscription", 240, "COOLDOWN"],
    ["Concert tickets", 151, "COOLDOWN"],
    ["Concert tickets", 150, "NONE"],
    ["Train ticket to Chicago", 240, "COOLDOWN"],
    ["All-season tyres, set of 4", 640, "COOLDOWN"],
    ["Monthly bus pass", 64, "NONE"],
    ["Prescription refill", 210, "NONE"],
    ["Insulin pen refill", 320, "NONE"],
  ])("on price holds for %s at $%d: %s", (product, cost, action) => {
    expect(judge({ notes }, product, cost).action).toBe(action);
  });

  it.each([
    ["several cheaper things", { name: "Linen shirt", price: 70 }, "COOLDOWN"],
    ["a fare among them", { name: "Train ticket", price: 70 }, "COOLDOWN"],
    ["less with a need", { name: "Prescription refill", price: 70 }, "NONE"],
    ["less with a passed line", { name: "Linen shirt", price: 70, isPassed: true }, "NONE"],
  ])("on price holds for a cart's total: %s", (_, line, action) => {
    expect(judge({ notes }, "Cart", 165, [{ name: "Merino sweater", price: 95 }, line]).action).toBe(action);
  });

  it.each([
    ["No more socks", "Wool socks", "COOLDOWN"],
    ["No more coffee", "Coffee beans", "COOLDOWN"],
    ["No new clothes", "Wool socks", "NONE"],
    ["Cut back on groceries", "Olive oil", "NONE"],
  ])("holds for an everyday need only by name: %j and %j", (rule, product, action) => {
    expect(judge({ notes: { "Goals.md": `- ${rule}` } }, product, 18).action).toBe(action);
  });

  it("against shoes leaves their laces alone", () => {
    const shopper = { notes: { "Goals.md": "- No new shoes" } };
    expect(judge(shopper, "Round shoe laces", 9).action).toBe("NONE");
    expect(judge(shopper, "Leather boots", 90)).toMatchObject({
      action: "COOLDOWN",
      headline: "This goes against a rule of yours.",
    });
  });
});

it.each(["Student loan payment", "Quarterly estimated tax payment", "Car insurance, 6 months"])(
  "does not take %j for fun money",
  (product) => {
    const notes = { "Budget.md": "- Fun money: $200 a month", "Goals.md": "- Sleep on anything over $150" };
    const { action, reasoning } = judge({ notes }, product, 780);
    expect([action, reasoning.includes("Fun money")]).toEqual(["NONE", false]);
  },
);

describe("a line that was let through", () => {
  const shopper = { notes: { "Budget.md": "- Clothing: $200 a month", "Goals.md": "- No new coats" } };
  const coat = { name: "Wool coat", price: 180, isPassed: true };

  it("counts toward the cart's limit, and is not asked about again", () => {
    const { action, headline, evidence } = judge(shopper, "Cart", 295, [
      coat,
      { name: "Linen dress", price: 115 },
    ]);
    expect([action, headline]).toEqual(["MIRROR", "This would put you $95 over your Clothing limit."]);
    expect(JSON.stringify(evidence)).not.toContain("No new coats");
  });

  it("does not hold up what counts toward no limit of its", () => {
    const lines = [
      { ...coat, price: 400 },
      { name: "Paperback book", price: 12 },
    ];
    expect(judge(shopper, "Cart", 412, lines).action).toBe("NONE");
  });
});

describe("a resemblance", () => {
  it("to something cut is told as a guess, and only the very kind pauses", () => {
    const after = (name: string) =>
      judge({ notes: {}, bought: [[name, "60.00", 30, "Zara", "cut"]] }, "Wool sweater", 60);
    expect(after("Merino sweater").action).toBe("MIRROR");
    const { action, evidence } = after("Linen dress");
    expect([action, evidence.length > 0, evidence.every(({ isGuess }) => isGuess)]).toEqual([
      "NONE",
      true,
      true,
    ]);
  });

  it("of the title to a family never makes a verdict harsher, or says that something is owned", () => {
    const shopper: Shopper = {
      notes: {
        "Budget.md": "- Electronics: $50\n- Fun money: $150",
        "Goals.md": "- No new shoes\n- No clothes",
      },
      bought: [["Bose headphones", "40.00", 3, "Best Buy", "cut"]],
    };
    const guesses = fc.constantFrom("headphones", "shoes", "sweater", "milk", "poker", "student loan");
    const property = fc.property(guesses, fc.integer({ min: 1, max: 600 }), (guess, cost) => {
      const facts = factsOf(shopper, { product: "Qlorvex Zt", cost });
      const lines = facts.purchase.lines.map((line) => ({
        ...line,
        product: classifyProduct(guess),
        isGuess: true,
      }));
      const guessed = verdictOn({ ...facts, purchase: { ...facts.purchase, lines } });
      expect(guessed.score).toBeLessThanOrEqual(verdictOn(facts).score);
      expect(JSON.stringify(guessed)).not.toContain("already own");
    });
    fc.assert(property, { seed: 16, numRuns: 200 });
  });
});

it("leads with the limit that a cart passes by most", () => {
  const notes = { "Budget.md": "Clothing: $120\nElectronics: $300" };
  const items = [
    { name: "Leather boots", price: 240 },
    { name: "OLED television", price: 1100 },
  ];
  expect(judge({ notes }, "Cart", 1340, items).headline).toBe(
    "This would put you $800 over your Electronics limit.",
  );
});
