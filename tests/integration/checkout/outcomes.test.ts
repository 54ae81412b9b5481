import { describe, expect, it } from "vitest";
import { dayIn, monthOf, toDbDate } from "@/lib/base/dates";
import { listCheckoutNeeds, notSpent } from "@/lib/features/checkout";
import { db } from "@/lib/platform/db";
import { call, createUser, json, settle, type TestUser } from "@/tests/support";
import {
  analyze,
  cartOf,
  daysAgo,
  decision,
  type Item,
  importReceipt,
  importRows,
  record,
  summary,
} from "./support";

const SONY = { name: "Sony WH-1000XM5 Headphones", price: 349.99, url: "https://bestbuy.com/sony" };
const TELEVISION = { name: "LG C4 55-inch OLED TV", price: 1100, url: "https://bestbuy.com/lg" };
const CANDLES = { name: "Cedar scented candle", price: 25, quantity: 2 };
const HOUR_MS = 3_600_000;

async function choose(user: TestUser, outcome: string, ...items: Item[]): Promise<string> {
  const { id } = await analyze(user, cartOf(...items));
  await record(user, id, outcome);
  return id;
}

async function chooseTotal(user: TestUser, outcome: string, cost: number): Promise<string> {
  const { id } = await analyze(user, {
    product: "An order from bestbuy.com",
    website: "bestbuy.com",
    cost,
    items: [],
  });
  await record(user, id, outcome);
  return id;
}

async function saved(user: TestUser): Promise<string> {
  await settle(user);
  return (await summary(user)).notSpent[0]?.amount ?? "0";
}

const parked = async (user: TestUser) => (await summary(user)).parked.flatMap(({ lines }) => lines);
const outcomesOf = async (user: TestUser, id: string) =>
  (await decision(user, id)).lines.map(({ outcome }) => outcome);

async function backdate(decisionId: string, hours: number): Promise<void> {
  const at = new Date(Date.now() - hours * HOUR_MS);
  const day = toDbDate(dayIn("UTC", at));
  await db().decision.update({ where: { id: decisionId }, data: { createdAt: at, date: day } });
  await db().decisionLine.updateMany({ where: { decisionId }, data: { decidedAt: at, decidedOn: day } });
}

describe("the lines of a cart", () => {
  it("come back each with its name, price and link", async () => {
    const user = await createUser();
    await choose(user, "parked", SONY, CANDLES, TELEVISION);
    expect(await parked(user)).toMatchObject([
      { name: SONY.name, amount: "349.99", url: SONY.url },
      { name: CANDLES.name, amount: "50.00", quantity: 2 },
      { name: TELEVISION.name, amount: "1100.00", url: TELEVISION.url },
    ]);
  });

  it("count once however often they are skipped, and not at all once bought", async () => {
    const user = await createUser();
    await choose(user, "skipped", SONY, CANDLES, TELEVISION);
    await choose(user, "skipped", SONY, CANDLES);
    await choose(user, "parked", {
      ...SONY,
      name: "Sony WH-1000XM5 Wireless Noise Canceling Headphones, Black",
    });
    expect([await saved(user), (await parked(user)).length]).toEqual(["1150.00", 1]);
    await choose(user, "bought", TELEVISION, CANDLES, SONY);
    expect([await saved(user), await parked(user)]).toEqual(["0", []]);
  });

  it("are settled by position, and a position that is not there settles none", async () => {
    const user = await createUser();
    const { id } = await analyze(user, cartOf(SONY, CANDLES));
    expect(
      (await call(user, `POST /api/decisions/${id}`, { outcome: "skipped", lines: [0, 2] })).status,
    ).toBe(422);
    await record(user, id, "skipped", { lines: [1] });
    expect([await outcomesOf(user, id), await saved(user)]).toEqual([[null, "skipped"], "50.00"]);
  });

  it("are not skipped with the rest once they were let through", async () => {
    const user = await createUser();
    const passed = await choose(user, "passed", SONY);
    await choose(user, "skipped", { ...SONY, isPassed: true }, CANDLES);
    expect([await outcomesOf(user, passed), await saved(user)]).toEqual([["passed"], "50.00"]);
  });

  it("keeps apart two orders of which only the totals were seen", async () => {
    const user = await createUser();
    await chooseTotal(user, "parked", 645);
    await chooseTotal(user, "bought", 80);
    expect(await parked(user)).toMatchObject([{ amount: "645.00" }]);
    await chooseTotal(user, "bought", 645);
    expect(await parked(user)).toEqual([]);
  });
});

describe("a parked thing", () => {
  it("comes back after 25 hours, and only parking it again then restarts the wait", async () => {
    const user = await createUser();
    const id = await choose(user, "parked", SONY);
    await backdate(id, 24.9);
    const { parkedUntil } = await decision(user, id);
    expect(await record(user, id, "parked")).toMatchObject({ due: false, parkedUntil });
    expect((await listCheckoutNeeds(user.id)).parked).toEqual([]);
    await backdate(id, 25.1);
    expect((await listCheckoutNeeds(user.id)).parked).toMatchObject([{ id, due: true }]);
    expect(await record(user, id, "parked")).toMatchObject({ due: false });
  });

  it("counts in the month in which it is let go, and is due again when that is undone", async () => {
    const user = await createUser();
    const id = await choose(user, "parked", SONY);
    await backdate(id, 40 * 24);
    await record(user, id, "skipped");
    expect([await saved(user), await notSpent({ userId: user.id, ...monthOf(daysAgo(40)) })]).toEqual([
      "349.99",
      [],
    ]);
    for (const _ of [1, 2])
      expect(await record(user, id, null, { undo: true })).toMatchObject({ outcome: "parked", due: true });
  });

  it("is still parked after it is tried with no shop, skipped, and that is taken back", async () => {
    const user = await createUser();
    await choose(user, "parked", { name: "Quillon Zephyr Mk4", price: 80 });
    const { id } = await analyze(user, { product: "Quillon Zephyr Mk4", cost: 80, website: "" });
    await record(user, id, "skipped");
    expect(await parked(user)).toEqual([]);
    await record(user, id, null);
    expect(await parked(user)).toHaveLength(1);
  });
});

describe("a receipt", () => {
  it("settles only the lines that it holds, whatever its shipping", async () => {
    const user = await createUser();
    const id = await choose(user, "skipped", SONY, CANDLES, TELEVISION);
    await importReceipt(user, [{ ...SONY, price: 298 }, CANDLES], { shipping: 5 });
    expect([await outcomesOf(user, id), await saved(user)]).toEqual([
      ["bought", "bought", "skipped"],
      "1100.00",
    ]);
  });

  it("settles nothing when it is for another model, or was written before the look", async () => {
    const user = await createUser();
    await choose(user, "skipped", SONY);
    await importReceipt(user, [{ name: "Sony WH-CH720N Headphones", price: 149 }]);
    await importReceipt(user, [{ name: "Sony WH-1000XM6 Headphones", price: 349.99 }]);
    await importReceipt(user, [SONY], { date: new Date(Date.now() - 24 * HOUR_MS) });
    await importReceipt(user, [{ ...SONY, price: 340 }], { date: new Date(Date.now() - HOUR_MS) });
    expect(await saved(user)).toBe("349.99");
  });

  it("turns what was only added to a cart into a purchase", async () => {
    const user = await createUser();
    const id = await choose(user, "passed", SONY);
    await importReceipt(user, [SONY]);
    expect(await decision(user, id)).toMatchObject({ outcome: "bought", purchaseId: expect.any(String) });
  });

  it("takes its word back when its purchase is deleted", async () => {
    const user = await createUser();
    const id = await choose(user, "parked", SONY);
    await importReceipt(user, [SONY]);
    const { purchaseId } = await decision(user, id);
    expect(await parked(user)).toEqual([]);
    await json(user, `DELETE /api/purchases/${purchaseId}`);
    await settle(user);
    expect(await parked(user)).toMatchObject([{ name: SONY.name, purchaseId: null }]);
  });

  it("stays contradicted, and so does its charge, but the next receipt counts", async () => {
    const user = await createUser();
    const id = await choose(user, "skipped", SONY);
    await importReceipt(user, [SONY]);
    await record(user, id, "skipped");
    await importRows(user, [`${daysAgo(0)},BEST BUY 00123,349.99,`]);
    expect(await saved(user)).toBe("349.99");
    await importReceipt(user, [{ ...SONY, price: 320 }]);
    expect(await saved(user)).toBe("0");
  });
});

describe("a charge of about a skipped thing's price", () => {
  const asked = async (user: TestUser) => (await listCheckoutNeeds(user.id)).charged;

  it("is asked about, and the thing is out of Not spent until the answer", async () => {
    const user = await createUser();
    const id = await choose(user, "skipped", SONY, TELEVISION);
    await importRows(user, [`${daysAgo(0)},BEST BUY 00123,378.86,`]);
    expect(await asked(user)).toMatchObject([
      { decision: { id, product: SONY.name }, charge: { amount: "378.86" } },
    ]);
    expect(await saved(user)).toBe("1100.00");

    await record(user, id, "skipped", { lines: [0] });
    expect([await saved(user), await asked(user)]).toEqual(["1449.99", []]);
    await record(user, id, null, { undo: true, lines: [0] });
    expect([await saved(user), (await asked(user)).length]).toEqual(["1100.00", 1]);
    await record(user, id, "bought", { lines: [0] });
    expect([await saved(user), await asked(user)]).toEqual(["1100.00", []]);
  });

  it("is asked about when the shop was given by its name", async () => {
    const user = await createUser();
    await record(user, (await analyze(user, { website: "Best Buy" })).id, "skipped");
    await importRows(user, [`${daysAgo(0)},BEST BUY 00123,378.86,`]);
    expect(await asked(user)).toHaveLength(1);
  });

  it("is not, from another shop, from before the look, or for another sum", async () => {
    const user = await createUser();
    await choose(user, "skipped", SONY);
    await importRows(user, [
      `${daysAgo(1)},BEST BUY 00123,349.99,`,
      `${daysAgo(0)},BEST BUY 00123,149.00,`,
      `${daysAgo(0)},HOME DEPOT 4410,349.99,`,
    ]);
    expect([await saved(user), await asked(user)]).toEqual(["349.99", []]);
  });

  it("is explained by something that was bought, but only once", async () => {
    const user = await createUser();
    await backdate(await choose(user, "bought", { name: "Dyson V8 vacuum", price: 349.99 }), 5 * 24);
    await backdate(await choose(user, "skipped", SONY), 4 * 24);
    await importRows(user, [`${daysAgo(3)},BEST BUY 00123,349.99,`]);
    expect(await asked(user)).toEqual([]);
    await importRows(user, [`${daysAgo(0)},BEST BUY 00123,349.99,`]);
    expect(await asked(user)).toMatchObject([{ charge: { date: daysAgo(0) } }]);
  });

  it("is not explained by an order of which only the total was seen", async () => {
    const user = await createUser();
    await choose(user, "skipped", SONY);
    await chooseTotal(user, "bought", 378.86);
    await importRows(user, [`${daysAgo(0)},BEST BUY 00123,378.86,`]);
    expect(await asked(user)).toHaveLength(1);
  });

  it("is no longer asked about once its receipt names something else", async () => {
    const user = await createUser();
    await choose(user, "skipped", SONY);
    await importRows(user, [`${daysAgo(0)},BEST BUY 00123,349.99,`]);
    await importReceipt(user, [{ name: "Dyson V8 vacuum", price: 349.99 }]);
    expect([await saved(user), await asked(user)]).toEqual(["349.99", []]);
  });
});
