import { describe, expect, test } from "vitest";
import { hasUnimportedCardPayments } from "@/lib/features/memories/bank-coverage";
import { db } from "@/lib/platform/db";
import { call, createUser, json, settle } from "@/tests/support";
import { addReceipt, importRows, linesOf, memoriesOf } from "./support";

const DRILL = "2026-03-16,THE HOME DEPOT #4402,-129.00";
const drillReceipt: Parameters<typeof addReceipt>[1] = [
  "2026-03-14",
  "The Home Depot",
  12900,
  "Cordless Drill",
];

describe("a late receipt or charge", () => {
  test("enriches the memory in place, unless the user reworded it", async () => {
    const user = await createUser();
    await importRows(user, [DRILL, "2026-03-15,LYFT *RIDE,-18.42"]);
    const [drill, ride] = await memoriesOf(user);
    expect(drill).toMatchObject({
      description: "Purchase from Home Depot",
      purchaseId: null,
      amount: "129.00",
    });
    await json(user, `PATCH /api/memories/${ride.id}`, { description: "Home from the airport" });

    const { id: purchaseId } = await addReceipt(user, drillReceipt);
    await addReceipt(user, ["2026-03-15", "Lyft", 1842, "Standard ride"]);
    expect(await memoriesOf(user)).toMatchObject([
      { id: ride.id, description: "Home from the airport", purchaseId: expect.any(String) },
      {
        id: drill.id,
        description: "Cordless drill from Home Depot",
        date: "2026-03-14",
        purchaseId,
        descriptor: "THE HOME DEPOT #4402",
      },
    ]);
  });

  test("keeps the pile that the receipt was given, and its old address", async () => {
    const user = await createUser();
    await addReceipt(user, drillReceipt);
    const [{ id }] = await memoriesOf(user);
    await json(user, `PATCH /api/memories/${id}`, { pile: "want" });
    await importRows(user, [DRILL]);
    expect(await memoriesOf(user)).toMatchObject([{ pile: "want", transactionId: expect.any(String) }]);

    const { undo } = await json(user, `PATCH /api/memories/${id}`, { pile: null });
    expect(undo).toEqual({ pile: "want" });
    expect(await json(user, `GET /api/memories/${id}`)).toMatchObject({
      pile: null,
      reasons: expect.arrayContaining(["Same merchant"]),
    });
  });
});

test("a category sticks for the merchant and its refunds, and can be undone", async () => {
  const user = await createUser();
  await importRows(user, ["2026-03-14,QUILLON #12,-20.00"]);
  const [{ id }] = await memoriesOf(user);
  const { undo } = await json(user, `PATCH /api/memories/${id}`, { merchantCategory: "hobbies" });
  await importRows(user, ["2026-04-20,QUILLON #77,-30.00", "2026-04-25,QUILLON #77,5.00"]);
  const categories = async () => (await memoriesOf(user)).map(({ category }) => category);
  expect(await categories()).toEqual(["hobbies", "hobbies", "hobbies"]);
  await json(user, `PATCH /api/memories/${id}`, undo);
  expect(await categories()).toEqual(["other", "other", "other"]);
});

test("a refund lowers its purchase's category", async () => {
  const user = await createUser();
  await addReceipt(user, ["2026-03-14", "Amazon", 8000, "Wireless Headphones"]);
  await importRows(user, ["2026-03-15,AMZN Mktp US,-80.00", "2026-04-20,AMZN Mktp US,80.00"]);
  expect(await memoriesOf(user)).toMatchObject([
    { amount: "-80.00", category: "electronics" },
    { amount: "80.00" },
  ]);
});

test("what was deleted stays away, leaves recall, and comes back with its edits", async () => {
  const user = await createUser();
  await importRows(user, [DRILL]);
  const [{ id }] = await memoriesOf(user);
  await json(user, `PATCH /api/memories/${id}`, { pile: "cut" });
  await json(user, `DELETE /api/memories/${id}`);
  await importRows(user, [DRILL]);
  await addReceipt(user, drillReceipt);
  expect(await memoriesOf(user)).toEqual([]);
  expect(await db().chunkSource.count({ where: { userId: user.id, kind: "purchase" } })).toBe(0);

  await json(user, `PUT /api/memories/${id}/ruling`, { ruling: null });
  expect(await memoriesOf(user)).toMatchObject([{ id, pile: "cut" }]);
});

test("pay and card payments are listed as not counted, and the user can overrule", async () => {
  const user = await createUser();
  await importRows(
    user,
    ["2026-03-14,ACME PAYROLL,2000.00", "2026-03-15,CAPITAL ONE AUTOPAY PYMT,-300.00"],
    "Checking",
  );
  expect(await memoriesOf(user)).toEqual([]);
  const { items } = await json(user, "GET /api/memories/uncounted");
  expect(items).toMatchObject([{ reason: "card_payment", amount: "300.00" }, { reason: "income" }]);
  expect(await hasUnimportedCardPayments(user.id)).toBe(true);

  await importRows(user, ["2026-03-16,PAYMENT THANK YOU,300.00"]);
  await settle(user);
  expect(await hasUnimportedCardPayments(user.id)).toBe(false);
  await json(user, `PUT /api/memories/${items[0].id}/ruling`, { ruling: "spending" });
  expect(await memoriesOf(user)).toMatchObject([{ amount: "300.00" }]);
});

test("a doubtful pair waits, a no is remembered, and it can still be linked by hand", async () => {
  const user = await createUser();
  const { id: purchaseId } = await addReceipt(user, ["2026-03-14", "Fernwood", 2500, "Candle"]);
  await importRows(user, ["2026-03-15,PAYPAL INST XFER,-25.00"]);
  expect(await linesOf(user)).toEqual(["25.00 Payment through PayPal"]);
  const [{ charges }] = (await json(user, "GET /api/matches")).items;
  const pairs = [{ purchaseId, transactionId: charges[0].transactionId }];

  await json(user, "PUT /api/matches", { pairs, linked: false });
  await importRows(user, ["2026-03-16,STARBUCKS,-4.50"]);
  expect(await memoriesOf(user)).toHaveLength(3);
  expect((await json(user, "GET /api/matches")).items).toEqual([]);

  expect((await json(user, `GET /api/memories/${purchaseId}/link-options`)).items[0]).toMatchObject(pairs[0]);
  await json(user, "PUT /api/matches", { pairs, linked: true });
  expect(await linesOf(user)).toEqual(["25.00 Candle from Fernwood", "4.50 Coffee at Starbucks"]);
});

test("a booking that is removed stops enriching a charge two years on", async () => {
  const user = await createUser();
  const stay = new Date("2028-03-14");
  await addReceipt(user, ["2026-03-14", "Hotel Marlowe", 48000], {
    payLater: true,
    stayFrom: stay,
    stayUntil: stay,
  });
  await importRows(user, ["2028-03-15,HOTEL MARLOWE,-480.00"]);
  const [{ purchaseId }] = await memoriesOf(user);
  await db().purchaseContext.update({ where: { id: String(purchaseId) }, data: { status: "deleted" } });
  await addReceipt(user, ["2026-03-14", "Lyft", 900]);
  expect((await memoriesOf(user))[0]).toMatchObject({ amount: "480.00", purchaseId: null });
});

test("filters, pages and search", async () => {
  const user = await createUser();
  await addReceipt(user, drillReceipt);
  await addReceipt(user, ["2026-02-20", "Best Buy", 34900, "Bose QuietComfort Headphones"]);
  await importRows(user, [DRILL, "2026-03-20,STARBUCKS,-4.50", "2026-04-20,TRADER JOE'S #552,-61.20"]);
  const all = await memoriesOf(user);
  await json(user, `PATCH /api/memories/${all[0].id}`, { pile: "need" });
  const merchants = async (query: string) => (await memoriesOf(user, query)).map(({ merchant }) => merchant);

  expect(await merchants("from=2026-03-01&to=2026-03-31")).toEqual(["Starbucks", "Home Depot"]);
  expect(await merchants("category=coffee")).toEqual(["Starbucks"]);
  expect(await merchants("pile=need")).toEqual(["Trader Joe's"]);
  expect(await merchants("pile=unsorted&merchant=the home depot")).toEqual(["Home Depot"]);
  expect(await merchants("q=that drill")).toEqual(["Home Depot"]);
  expect((await merchants("q=trader joes"))[0]).toBe("Trader Joe's");
  expect(await memoriesOf(user, "q=earbuds")).toMatchObject([{ merchant: "Best Buy", foundByMeaning: true }]);

  const first = await json(user, "GET /api/memories?limit=3");
  const second = await json(user, `GET /api/memories?limit=3&cursor=${first.next}`);
  expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(all.map(({ id }) => id));
  expect(second.next).toBeNull();
});

test("someone else's memory looks like a missing one", async () => {
  const [user, stranger] = [await createUser(), await createUser()];
  const { id: purchaseId } = await addReceipt(user, drillReceipt);
  await importRows(user, [DRILL]);
  const [{ id }] = await memoriesOf(user);
  const replies = await Promise.all([
    call(stranger, `GET /api/memories/${id}`),
    call(stranger, `GET /api/memories/${purchaseId}/link-options`),
    call(stranger, `PATCH /api/memories/${id}`, { pile: "cut" }),
    call(stranger, `DELETE /api/memories/${id}`),
    call(stranger, "PUT /api/matches", { pairs: [{ purchaseId, transactionId: id }], linked: false }),
  ]);
  expect(replies.map(({ status }) => status)).toEqual([404, 404, 404, 404, 404]);
  expect(await memoriesOf(stranger, "q=drill")).toEqual([]);
});
