import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "@/lib/base/dates";
import { toMinor } from "@/lib/base/money";
import { GROUPINGS } from "@/lib/features/memories/contract";
import { cashFlow } from "@/lib/features/spending";
import { getUser } from "@/lib/platform/users";
import { importRows, memoriesOf } from "@/tests/integration/memories/support";
import { createUser, json } from "@/tests/support";
import { addOrder, groupsOf, MIXED, reportOf } from "./support";

test("a mixed order is divided by item, and a refund goes back to its item", async () => {
  const user = await createUser();
  await addOrder(user, ["2026-03-02", "Amazon", 12_000], MIXED);
  await importRows(user, ["2026-03-03,AMZN Mktp US*TW7KN5RV3,-120.00"]);
  expect(await groupsOf(user)).toEqual({ pets: "60.00", electronics: "42.00", books: "18.00" });
  expect(await reportOf(user, "by=merchant&category=books")).toMatchObject({
    total: "18.00",
    groups: [{ label: "Amazon", count: 1 }],
  });
  expect(await memoriesOf(user, "category=books")).toMatchObject([
    { amount: "120.00", shares: { length: 3 } },
  ]);

  await addOrder(user, ["2026-03-09", "Amazon", 3800], { "Anker power bank": "35.00" }, { kind: "refund" });
  await importRows(user, ["2026-03-20,AMZN Mktp US REFUND,17.00"]);
  expect(await groupsOf(user)).toEqual({ pets: "60.00", electronics: "4.00", books: "1.00" });

  const order = (await memoriesOf(user)).at(-1);
  await json(user, `PATCH /api/memories/${order.id}`, {
    items: [{ key: "Anker power bank#1", category: "gifts" }],
  });
  expect(await groupsOf(user)).toEqual({ pets: "60.00", gifts: "4.00", books: "1.00" });
});

test("currencies stay apart, and missing days are named", async () => {
  const user = await createUser();
  await importRows(user, ["2026-01-05,SAFEWAY #12,-10.00", "2026-01-20,SAFEWAY #12,-11.00"]);
  await importRows(user, ["2026-03-01,SAFEWAY #12,-12.00", "2026-03-30,SAFEWAY #12,-13.00"]);
  await addOrder(user, ["2026-03-09", "Carrefour", 900], {}, { currency: "EUR" });
  expect(await reportOf(user, "by=month&to=2026-03-15")).toMatchObject({
    currency: "USD",
    total: "33.00",
    approximate: false,
    groups: [{ key: "2026-01", label: "January 2026" }, { key: "2026-03" }],
    apart: [{ amount: "9.00", currency: "EUR" }],
    gaps: [{ account: "Card", kind: "gap", from: "2026-01-21", until: "2026-02-28" }],
  });
  expect(await reportOf(user, "from=2026-03-01&to=2026-03-25&currency=EUR")).toMatchObject({
    total: "9.00",
    gaps: [],
  });
  expect((await reportOf(user, "from=2026-04-01&to=2026-04-30")).gaps).toMatchObject([{ kind: "stale" }]);
});

test("what came in leaves out refunds, card payments and moves between accounts", async () => {
  const user = await createUser();
  const rows = [
    "2026-03-01,ACME CORP PAYROLL,2000.00",
    "2026-03-02,BEST BUY 0042,-300.00",
    "2026-03-09,BEST BUY 0042 REFUND,100.00",
    "2026-03-10,ONLINE TRANSFER FROM SAVINGS,500.00",
    "2026-03-11,PAYMENT THANK YOU,700.00",
  ];
  await importRows(user, rows, "Checking");
  await reportOf(user);
  const march = { from: "2026-03-01", to: "2026-03-31", currency: "USD" };
  expect(await cashFlow(await getUser(user.id), march)).toMatchObject([{ cameIn: 200_000, wentOut: 20_000 }]);
  const [pay, ...others] = (await json(user, "GET /api/income")).items;
  expect([pay.text, others]).toEqual(["ACME CORP PAYROLL", []]);

  await json(user, `PUT /api/memories/${pay.id}/ruling`, { ruling: "spending" });
  await reportOf(user);
  expect(await cashFlow(await getUser(user.id), march)).toMatchObject([{ cameIn: 0, wentOut: -180_000 }]);
});

const day = fc.integer({ min: 0, max: 80 }).map((nth) => addDays("2026-01-01", nth));
const cents = fc.integer({ min: 3, max: 50_000 });
const category = fc.constantFrom("pets", "books", "gifts", "own-boat");
const change = fc.oneof(
  fc.record({ category }),
  fc.record({ merchantCategory: category }),
  fc.record({ pile: fc.constantFrom("need", "cut") }),
  fc.record({ date: day }),
  fc.record({ tags: fc.constant([{ name: "tax", isOn: true }]) }),
  fc.record({ items: category.map((chosen) => [{ key: "Paperback novel#1", category: chosen }]) }),
  fc.constant("split"),
);
const history = fc.record({
  charges: fc.array(
    fc.tuple(day, fc.constantFrom("AMZN Mktp US", "SAFEWAY #12", "QUILLON"), cents, fc.boolean()),
    { minLength: 3, maxLength: 12 },
  ),
  orders: fc.array(fc.tuple(day, cents), { minLength: 1, maxLength: 3 }),
  changes: fc.array(fc.tuple(fc.nat(), change), { minLength: 2, maxLength: 8 }),
});

test("every grouping adds up to the total, each group to its memories, and undoing every change restores all", async () => {
  const property = fc.asyncProperty(history, async ({ charges, orders, changes }) => {
    const user = await createUser();
    await json(user, "POST /api/categories", { name: "Boat" });
    for (const [date, minor] of orders) await addOrder(user, [date, "Amazon", minor], MIXED);
    await importRows(
      user,
      charges.map(
        ([date, shop, minor, isRefund]) =>
          `${date},${shop}${isRefund ? " REFUND," : ",-"}${(minor / 100).toFixed(2)}`,
      ),
    );
    const untouched = await memoriesOf(user);
    const undo = [];
    for (const [nth, said] of changes) {
      const { id, amount } = untouched[nth % untouched.length];
      const minor = toMinor(amount, "USD");
      const split = [Math.sign(minor), minor - Math.sign(minor)].map((part, index) => ({
        category: index ? "gifts" : "home",
        amount: (part / 100).toFixed(2),
      }));
      const edits = [{ ids: [id], changes: said === "split" ? { split } : said }];
      undo.unshift(...(await json(user, "PATCH /api/memories", { edits })).undo);
    }

    const sum = (amounts) => amounts.reduce((total, { amount }) => total + toMinor(amount, "USD"), 0);
    const period = "from=2026-01-10&to=2026-03-10";
    const total = sum(await memoriesOf(user, period));
    for (const by of GROUPINGS) {
      const report = await reportOf(user, `by=${by}&${period}`);
      expect(toMinor(report.total, "USD")).toBe(total);
      if (by !== "tag") expect(sum(report.groups)).toBe(total);
      for (const group of by === "month" ? [] : report.groups) {
        const behind = await memoriesOf(user, `${period}&${by}=${group.key}`);
        const parts =
          by === "category"
            ? behind.flatMap(({ shares }) => shares.filter((share) => share.category === group.key))
            : behind;
        expect([sum(parts), parts.length]).toEqual([toMinor(group.amount, "USD"), group.count]);
      }
    }

    await json(user, "PATCH /api/memories", { edits: undo });
    expect(await memoriesOf(user)).toEqual(untouched);
  });
  await fc.assert(property, { seed: 17, numRuns: 8 });
});
