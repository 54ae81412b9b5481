import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sumOf } from "@/lib/base/collections";
import { addDays } from "@/lib/base/dates";
import { shareOut } from "@/lib/base/shares";
import type { Category } from "@/lib/catalog/categories";
import { periodOf } from "@/lib/catalog/rules/period";
import type { Limit } from "@/lib/catalog/rules/types";
import type { Expense } from "@/lib/features/memories/spending";
import { limitStatuses, limitsOnDays } from "@/lib/features/spending/limit-status";
import { suggestLimits } from "@/lib/features/spending/suggest";
import { understandNotes } from "@/lib/readers/notes/understand";

const TODAY = "2026-03-18";

function outlay(category: Category, minor: number, rest: Partial<Expense> = {}): Expense {
  return {
    id: "m",
    date: TODAY,
    amount: { minor, currency: "USD" },
    merchant: "Shop",
    description: "Shop",
    category,
    parts: [{ name: null, category, minor }],
    ...rest,
  };
}
const part = (name, category, minor) => ({ name, category, minor });

function statuses(budget: string, spending: Expense[]) {
  return limitStatuses({
    ...understandNotes({ "Budget.md": budget }, "USD"),
    spending,
    day: TODAY,
  });
}
const spent = (budget: string, spending: Expense[]) =>
  statuses(budget, spending).map((status) => status.spent.minor);

describe("sharing out a receipt", () => {
  it("loses no cent, and is never more than a cent from the exact share", () => {
    const weights = fc.array(fc.integer({ min: 1, max: 1e9 }), { minLength: 1 });
    fc.assert(
      fc.property(fc.integer({ min: -1e9, max: 1e9 }), weights, (total, list) => {
        const shares = shareOut(total, list);
        const whole = list.reduce((sum, weight) => sum + weight);
        expect(shares.reduce((sum, share) => sum + share)).toBe(total);
        for (const [index, weight] of list.entries())
          expect(Math.abs((shares[index] ?? 0) - (total * weight) / whole)).toBeLessThan(1);
      }),
      { seed: 6 },
    );
  });
});

describe("what is left", () => {
  const order = outlay("electronics", 11000, {
    parts: [part("Sony headphones", "electronics", 8800), part("Cat food", "pets", 2200)],
  });

  it("counts a receipt item by item, net of refunds", () => {
    const refund = outlay("electronics", -2200, { parts: [part("Cat food", "pets", -2200)] });
    expect(spent("Electronics: $300\nThe cat: $60\nTotal: $900", [order])).toEqual([8800, 2200, 11000]);
    expect(spent("Electronics: $300\nThe cat: $60", [order, refund])).toEqual([8800, 0]);
  });

  it("believes a category that the user chose", () => {
    expect(
      spent("Electronics: $300\nGifts: $200", [
        { ...order, parts: order.parts.map((each) => ({ ...each, category: "gifts" })) },
      ]),
    ).toEqual([0, 11000]);
  });

  it("keeps a restaurant's dishes out of groceries", () => {
    const meal = outlay("dining", 2400, {
      parts: [part("Chicken breast", "dining", 1700), part("Beer", "dining", 700)],
    });
    expect(spent("Groceries: $300\nEating out: $100", [meal])).toEqual([0, 2400]);
  });

  it("keeps rent and bills out of a discretionary limit", () => {
    const month = [outlay("housing", 150000), outlay("bills", 9000), outlay("clothing", 4000)];
    expect(spent("Discretionary: $500\nOverall: $3,000", month)).toEqual([4000, 163000]);
  });

  it("never adds currencies", () => {
    const abroad = outlay("books", 2000, { amount: { minor: 2000, currency: "EUR" } });
    expect(statuses("Books: $40", [outlay("books", 1000), abroad])).toMatchObject([
      { left: { minor: 3000, currency: "USD" }, otherCurrencies: [{ minor: 2000, currency: "EUR" }] },
    ]);
  });

  it("counts each limit over its own period", () => {
    const books = ["2025-12-31", "2026-01-01", "2026-03-15", "2026-03-16"].map((date) =>
      outlay("books", 100, { date }),
    );
    expect(spent("Books: $10 a week\nBooks: $30\nBooks: $200 a year", books)).toEqual([100, 200, 300]);
  });

  it("takes the larger of what the note says and what the memories show", () => {
    expect(spent("Books: $40 (spent $25)", [outlay("books", 1000)])).toEqual([2500]);
    expect(spent("Books: $40 (spent $0)", [outlay("books", 1000)])).toEqual([1000]);
  });

  it("does not raise a limit by a refund of last month's purchase", () => {
    expect(statuses("Books: $40", [outlay("books", -1000)])[0]?.left.minor).toBe(4000);
  });
});

it.each([
  ["week", "2026-03-16", "2026-03-22"],
  ["two-month period", "2026-03-01", "2026-04-30"],
  ["quarter", "2026-01-01", "2026-03-31"],
  ["half-year", "2026-01-01", "2026-06-30"],
  ["year", "2026-01-01", "2026-12-31"],
] as const)("bounds a %s", (period, from, to) => expect(periodOf(period, TODAY)).toEqual({ from, to }));

it("suggests limits from whole months, without rent", () => {
  const spending = [
    outlay("dining", 900, { date: "2025-12-29" }),
    outlay("dining", 7000, { date: "2026-01-10" }),
    outlay("dining", 9640, { date: "2026-02-10" }),
    outlay("housing", 150000, { date: "2026-02-01" }),
    outlay("dining", 99900),
  ];
  expect(suggestLimits({ spending, currency: "USD", today: TODAY })).toMatchObject([
    { label: "Dining", usual: { minor: 8320 }, limit: { minor: 8500 } },
  ]);
});

describe("fixed costs that the bank does not name", () => {
  const spentOf = (charge: Expense) =>
    statuses("- Rent: $1,900\n- Internet: $70\n- Discretionary: $500", [charge])[0]?.spent.minor;

  it("tells rent and bills by the amounts in the note", () => {
    expect(spentOf(outlay("other", 1942_50))).toBe(0);
    expect(spentOf(outlay("other", 70_00))).toBe(0);
    expect(spentOf(outlay("other", 71_00))).toBe(71_00);
    expect(spentOf(outlay("electronics", 1900_00))).toBe(1900_00);
    expect(spentOf(outlay("other", 1900_00, { isCategoryChosen: true }))).toBe(1900_00);
  });

  it("takes childcare for a bill", () => {
    expect(spentOf(outlay("childcare", 900_00, { description: "Payment to KinderCare" }))).toBe(0);
  });
});

describe("a limit over the months", () => {
  const limitOf = (line: string, writtenOn: string) =>
    understandNotes({ "Budget.md": line }, "USD", { writtenOn }).limits[0];
  const leftOn = (limit: Limit, days: string[], spending: Expense[] = []) =>
    limitsOnDays({ limits: [limit], fixedCosts: [], spending, days })
      .flat()
      .map(({ left }) => left.minor / 100);
  const gift = (date: string, minor: number) => outlay("gifts", minor, { date });
  const WINTER = ["2025-10-31", "2025-11-30", "2025-12-31", "2026-01-31"];

  it("has its other sum in a named month alone", () => {
    expect(leftOn(limitOf("Gifts: $50, $300 in December", "2025-11-20"), WINTER)).toEqual([50, 50, 300, 50]);
  });

  it("carries what is left, or over, from the month in which it was written", () => {
    const limit = limitOf("Gifts: $50, $300 in December, rolls over", "2025-11-20");
    const spending = [gift("2025-10-05", 1000), gift("2025-11-02", 2000), gift("2025-12-20", 40000)];
    expect(leftOn(limit, WINTER, spending)).toEqual([40, 30, -70, -20]);
  });

  it("keeps the sum that each month had, and begins afresh after a month that did not roll over", () => {
    const earlier = [
      limitOf("Gifts: $10, rolls over", "2025-10-01"),
      limitOf("Gifts: $20", "2025-11-30"),
      limitOf("Gifts: $30, rolls over", "2025-12-01"),
    ];
    expect(leftOn({ ...limitOf("Gifts: $40, rolls over", "2026-01-15"), earlier }, WINTER)).toEqual([
      10, 20, 30, 70,
    ]);
  });

  it("loses no cent by rolling over", () => {
    const purchase = fc.record({ after: fc.nat(200), minor: fc.integer({ min: 1, max: 9000 }) });
    fc.assert(
      fc.property(
        fc.array(purchase),
        fc.constantFrom(["week", 30] as const, ["month", 7] as const),
        (purchases, [period, count]) => {
          const limit = limitOf(`Gifts: $50 a ${period}, rolls over`, "2025-09-01");
          const spending = purchases.map(({ after, minor }) => gift(addDays("2025-09-01", after), minor));
          expect(leftOn(limit, ["2026-03-29"], spending)).toEqual([
            (count * 5000 - sumOf(purchases.map(({ minor }) => minor))) / 100,
          ]);
        },
      ),
      { seed: 6 },
    );
  });
});
