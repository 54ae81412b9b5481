import { expect, it } from "vitest";
import { addDays, dayIn, monthOf, toDbDate } from "@/lib/base/dates";
import { replaySchema } from "@/lib/features/checkout/contract";
import { createUser, json, settle, type TestUser, withModel } from "@/tests/support";
import { rowsOf } from "@/tests/support/rows";
import { daysAgo, importReceipt, importRows, writeNote } from "./support";

const replay = async (user: TestUser) => replaySchema.parse(await json(user, "GET /api/checkout/replay"));

/** Day `n` of last month, which lies wholly within the replay. */
const lastMonth = (n: number) => addDays(monthOf(dayIn("UTC"), -1).from, n - 1);

const noonOf = (day: string) => ({ date: new Date(toDbDate(day).getTime() + 12 * 3_600_000) });

it("has nothing to say of an empty account", async () => {
  expect(await replay(await createUser())).toMatchObject({ checked: 0, paused: [], sums: [] });
});

it("weighs each purchase against what was spent before it, in its own month", async () => {
  const user = await createUser();
  await writeNote(user, "Budget.md", "- Dining: $100 a month");
  await importRows(user, [
    `${daysAgo(100)},DOORDASH*ORDER,140.00,`,
    `${lastMonth(3)},DOORDASH*ORDER,60.00,`,
    `${lastMonth(9)},DOORDASH*ORDER,55.00,`,
    `${lastMonth(12)},DOORDASH*ORDER,,55.00`,
    `${lastMonth(15)},DOORDASH*ORDER,30.00,`,
    `${lastMonth(20)},DOORDASH*ORDER,42.50,`,
    `${daysAgo(0)},DOORDASH*ORDER,61.00,`,
  ]);
  const last = (await json(user, "GET /api/memories")).items.find(({ amount }) => amount === "42.50");
  await json(user, `PATCH /api/memories/${last.id}`, { pile: "cut" });

  expect(await replay(user)).toMatchObject({
    checked: 5,
    paused: [
      {
        memoryId: last.id,
        reasoning: expect.stringContaining("has $10 left"),
        isCut: true,
        isReturned: false,
      },
      { amount: "55.00", reasoning: expect.stringContaining("has $40 left"), isCut: false, isReturned: true },
    ],
    sums: [{ amount: "97.50", currency: "USD" }],
    returned: 1,
    cut: 1,
    regretted: 2,
  });
});

it("knows what was owned on the day, and nothing of what came after", async () => {
  const user = await createUser();
  await importReceipt(user, [{ name: "Bose QuietComfort 45 Headphones", price: 99 }], noonOf(daysAgo(200)));
  await importReceipt(user, [{ name: "Sony WH-CH720N Headphones", price: 110 }], noonOf(daysAgo(50)));
  await importReceipt(user, [{ name: "Ninja BL610 Blender", price: 89 }], noonOf(daysAgo(40)));
  await importReceipt(user, [{ name: "Oster Pro Blender", price: 79 }], noonOf(daysAgo(20)));
  // Too late for the Sony, which was bought while the Bose was at home.
  await importRows(user, [`${daysAgo(199)},BEST BUY 00123,99.00,`, `${daysAgo(45)},BEST BUY 00123,,99.00`]);
  expect((await replay(user)).paused).toMatchObject([
    { amount: "79.00", reasoning: expect.stringMatching(/already own.*Ninja/) },
    { amount: "110.00", reasoning: expect.stringMatching(/already own.*Bose/) },
  ]);
});

it("holds neither rent, loans, taxes nor insurance against a rule, nor today's balance against the past", async () => {
  const user = await createUser();
  await writeNote(user, "Budget.md", "- Rent: $1,800\n- Fun money: $200 a month");
  await writeNote(user, "Goals.md", "- Sleep on anything over $150");
  await writeNote(user, "State.md", "- Checking: $40");
  await importRows(user, [
    `${lastMonth(1)},QUILLON HOLDINGS,1800.00,`,
    `${lastMonth(2)},GEICO AUTO,410.00,`,
    `${lastMonth(3)},IRS USATAXPYMT,900.00,`,
    `${lastMonth(4)},TARNWICK STUDENT LOAN,320.00,`,
    `${lastMonth(5)},SAFEWAY 1234,212.00,`,
    `${lastMonth(6)},ZARA USA,60.00,`,
    `${lastMonth(7)},DELTA AIR LINES,1100.00,`,
  ]);
  expect(await replay(user)).toMatchObject({
    checked: 7,
    paused: [{ amount: "1100.00", reasoning: expect.stringContaining("Sleep on anything over $150") }],
  });
});

it("carries what a limit rolls over, through months with no spending", async () => {
  const user = await createUser();
  await writeNote(user, "Budget.md", "- Dining: $100 a month, rolls over");
  await importRows(user, [
    `${lastMonth(3)},DOORDASH*ORDER,190.00,`,
    `${lastMonth(4)},DOORDASH*ORDER,400.00,`,
  ]);
  expect((await replay(user)).paused).toMatchObject([{ amount: "400.00" }]);
});

it("counts for each rule, and for a suggestion that it does not act on", async () => {
  const user = await createUser();
  const goals = [
    "Sleep on anything over $150",
    "No new shoes",
    "I really should stop ordering takeout",
    "No shopping after 10 pm",
    "Books are always fine",
  ];
  await writeNote(user, "Goals.md", goals.map((line) => `- ${line}`).join("\n"));
  await importRows(user, [
    `${daysAgo(9)},DOORDASH*ORDER,31.00,`,
    `${daysAgo(8)},DOORDASH*ORDER,44.00,`,
    `${daysAgo(7)},BEST BUY 00123,190.00,`,
  ]);
  const { items: rules } = await json(user, "GET /api/rules");
  const ruleOf = (line: string) => rules.find((rule) => rule.line.includes(line));
  async function counts() {
    const { paused, rules: counted } = await replay(user);
    const each = goals.map(
      (line) => counted.find(({ ruleId }) => ruleId === ruleOf(line).id)?.paused ?? null,
    );
    return { paused: paused.length, each };
  }

  expect(ruleOf("takeout").status).toBe("suggested");
  expect(await counts()).toEqual({ paused: 1, each: [1, 0, 2, null, null] });
  await json(user, `PATCH /api/rules/${ruleOf("takeout").id}`, { status: "active" });
  expect(await counts()).toEqual({ paused: 3, each: [1, 0, 2, null, null] });
});

it("records nothing, calls no model, and shows nobody else's purchases", async () => {
  const [user, stranger] = [await createUser(), await createUser()];
  await importRows(user, [`${daysAgo(3)},BEST BUY 00123,900.00,`]);
  const before = await rowsOf(user.id);
  const model = await withModel(() => ({ status: 500 }));
  expect([(await replay(user)).paused.length, (await replay(stranger)).checked]).toEqual([1, 0]);
  await settle(user);
  expect([await rowsOf(user.id), model.requests]).toEqual([before, []]);
});
