import { expect, test } from "vitest";
import { gotBack, listAlertQuestions } from "@/lib/features/alerts";
import { memoriesOf } from "@/tests/integration/memories/support";
import { call, createUser, json, settle } from "@/tests/support";
import { addMail, addOrder, addRefund, addRows, ago, alertsOf, linesOf, totalOf } from "./support";

const newUser = () => createUser({ timeZone: "UTC" });
const answer = (user, { id }, status) => json(user, `PATCH /api/alerts/${id}`, { status });

test("an overdue refund lowers nothing until it comes, and then counts as got back", async () => {
  const user = await newUser();
  await addOrder(user, 50, "Quillon", "Q-10071", ["Candles", "81.13"]);
  await addRefund(user, 35, "Quillon", "Q-10071", ["Candles", "81.13"]);
  const rows = [
    [49, "QUILLON", 81.13],
    [30, "SAFEWAY #12", 10],
  ];
  await addRows(user, rows);
  expect([await linesOf(user), await totalOf(user)]).toEqual([[], "10.00"]);

  rows.push([1, "SAFEWAY #12", 5]);
  await addRows(user, rows);
  const [alert] = await alertsOf(user);
  expect(alert).toMatchObject({
    kind: "refund_missing",
    dueDate: ago(21),
    message: { to: "help@quillon.example", body: expect.stringContaining("Q-10071") },
  });
  expect(await totalOf(user)).toBe("96.13");

  await answer(user, alert, "settled");
  expect([await linesOf(user), await totalOf(user)]).toEqual([[], "15.00"]);
  await answer(user, alert, "open");
  expect([await linesOf(user), await totalOf(user)]).toEqual([["refund_missing 81.13"], "96.13"]);
  await answer(user, alert, "snoozed");
  expect(await alertsOf(user, "status=snoozed")).toMatchObject([{ id: alert.id }]);

  await addRows(user, [...rows, [0, "QUILLON REFUND", -81.13]]);
  expect([await alertsOf(user, "status=snoozed"), await totalOf(user)]).toEqual([[], "15.00"]);
  expect(await gotBack(user.id)).toEqual([{ minor: 8113, currency: "USD" }]);
});

test("money that had come before the alert closes it, and is not got back", async () => {
  const user = await newUser();
  const rows = [
    [9, "NORTHGATE DENTAL", 210.4],
    [9, "NORTHGATE DENTAL", 210.4],
  ];
  await addRows(user, rows);
  expect(await linesOf(user)).toEqual(["double_charge 210.40"]);
  await addRows(user, [...rows, [5, "NORTHGATE DENTAL REFUND", -210.4]]);
  expect([await linesOf(user), await gotBack(user.id)]).toEqual([[], []]);
});

test("a window is an estimate from delivery, can be corrected, and a return starts the watch", async () => {
  const user = await newUser();
  await addOrder(user, 60, "Best Buy", "B-40011", ["Bose headphones", "279.00"]);
  await addMail(user, 57, "Best Buy", "Your package was delivered", "Order number: B-40011");
  await addRows(user, [
    [59, "BESTBUY.COM", 279],
    [0, "SAFEWAY #12", 10],
  ]);
  const path = `/api/purchases/${(await memoriesOf(user))[1].purchaseId}/dates`;
  const [item] = (await json(user, `GET ${path}`)).items;
  expect([item.returnBy, await linesOf(user)]).toEqual([{ day: ago(42), source: "estimate" }, []]);

  await json(user, `PATCH ${path}`, { shopDays: 60 });
  expect(await alertsOf(user)).toMatchObject([{ kind: "return_window", dueDate: ago(-3) }]);
  await json(user, "PUT /api/alerts/settings", { returnThreshold: "300" });
  expect(await linesOf(user)).toEqual([]);
  await json(user, `PATCH ${path}`, { items: [{ key: item.key, returnedOn: ago(40) }] });
  expect(await linesOf(user)).toEqual(["refund_missing 279.00"]);
  await addRefund(user, 1, "Best Buy", "B-40011", ["Bose headphones", "279.00"]);
  expect(await linesOf(user)).toEqual([]);
});

test("a charge after a cancellation is an alert, and a plan can be added or ruled out", async () => {
  const user = await newUser();
  const rows = [122, 91, 61, 30].map((days) => [days, "PLANET FITNESS", 24.99]);
  await addRows(user, rows);
  await addOrder(user, 100, "Vaultly", "V-50011", ["Pro plan, billed annually", "59.00"]);
  const listed = async () => (await settle(user)) && (await json(user, "GET /api/subscriptions")).items;
  const [gym, yearly] = await listed();
  expect(yearly).toMatchObject({ merchant: "Vaultly", cadence: "year", amount: "59.00" });

  await json(user, `PATCH /api/subscriptions/${gym.id}`, { status: "cancelled", cancelledOn: ago(20) });
  await json(user, `PATCH /api/subscriptions/${yearly.id}`, { status: "not_one" });
  await json(user, "POST /api/subscriptions", {
    merchant: "Allotment",
    amount: "30.00",
    cadence: "quarter",
    nextDate: ago(-9),
  });
  expect([await listed(), await linesOf(user)]).toMatchObject([
    [{ merchant: "Allotment", nextDate: ago(-9), yearly: "120.00" }],
    [],
  ]);
  await addRows(user, [...rows, [0, "PLANET FITNESS", 24.99]]);
  expect(await linesOf(user)).toEqual(["charged_after_cancelling 24.99"]);
});

test("a payment that fits a debt is proposed, and lowers that purchase only on a yes", async () => {
  const user = await newUser();
  const rows = [
    [40, "TST* NONNA TRATTORIA", 120],
    [30, "ZELLE PAYMENT FROM IMOGEN VALE", -20],
    [20, "ACME PAYROLL", -900],
  ];
  await addRows(user, rows, "Checking");
  const [dinner] = await memoriesOf(user);
  expect(
    (await call(user, "POST /api/debts", { memoryId: dinner.id, debtor: "Imogen", amount: "120.01" })).status,
  ).toBe(422);
  const debt = await json(user, "POST /api/debts", { memoryId: dinner.id, debtor: "Imogen", amount: "60" });
  expect(await totalOf(user)).toBe("120.00");
  const [question, ...others] = await listAlertQuestions(user.id);
  expect([question.amount, others, await alertsOf(user)]).toEqual(["20.00", [], []]);

  await answer(user, question, "settled");
  expect(await memoriesOf(user)).toMatchObject(Array(2).fill({ date: dinner.date, category: "dining" }));
  expect([await totalOf(user), (await json(user, "GET /api/debts")).items]).toMatchObject([
    "100.00",
    [{ open: "40.00" }],
  ]);
  expect((await json(user, "GET /api/income")).items).toHaveLength(1);
  await json(user, `DELETE /api/debts/${debt.id}`);
  expect([await totalOf(user), await gotBack(user.id)]).toEqual(["120.00", []]);
});
