import { expect, test } from "vitest";
import { addMonths } from "@/lib/base/dates";
import { gotBack, listSubscriptions } from "@/lib/features/alerts";
import { createUser, json, settle } from "@/tests/support";
import { addMail, addOrder, addRefund, addRows, ago, alertsOf, linesOf, written } from "./support";

const newUser = () => createUser({ timeZone: "UTC" });
const COVERED = [
  [200, "SAFEWAY #12", 10],
  [0, "SAFEWAY #12", 11],
];
const plansOf = async (user) =>
  (await settle(user)) && (await json(user, "GET /api/subscriptions")).items.map(({ amount }) => amount);

test.each([
  ["You should see it on your statement in 5-7 business days.", ["refund_missing 81.10"]],
  ["Please allow 4-6 weeks for the credit to appear.", []],
  ["It can take up to two billing cycles to appear on your statement.", []],
  ["Your refund has been issued as store credit.", []],
])("a refund of a month ago that says: %s", async (words, alerts) => {
  const user = await newUser();
  await addOrder(user, 45, "Quillon", "Q-81109", ["Candles", "81.10"]);
  await addRefund(user, 32, "Quillon", "Q-81109", ["Candles", "81.10"], words);
  await addRows(user, [...COVERED, [44, "QUILLON", 81.1]]);
  expect(await linesOf(user)).toEqual(alerts);
  expect((await json(user, "GET /api/checkout/summary")).alerts).toBe(alerts.length);
});

test.each([
  ["Not quite right? Return it for a full refund within 45 days.", ["return_window 198.00"]],
  ["Returns are refunded within 45 days.", []],
])("a coat of six weeks ago whose mail says: %s", async (words, alerts) => {
  const user = await newUser();
  await addOrder(user, 42, "Alder", "A-40031", ["Wool coat", "198.00"], words);
  expect(await linesOf(user)).toEqual(alerts);
});

test.each([
  [10, ["return_window 198.00"]],
  [198, []],
])("a credit of %d dollars for a coat whose window is closing", async (credit, alerts) => {
  const user = await newUser();
  await addOrder(user, 27, "Alder", "A-40031", ["Wool coat", "198.00"], `Return by ${written(-3)}`);
  await addRows(user, [...COVERED, [26, "ALDER", 198], [15, "ALDER REFUND", -credit]]);
  expect(await linesOf(user)).toEqual(alerts);
});

test.each([
  ["Your trial ends soon", `Your trial ends on ${written(-4)}. After that it's $12.99/month.`, 1],
  ["Your trial is extended", `We've added a week: your trial ends on ${written(-12)}, then $12.99/month.`, 1],
  ["Sorry to see you go", "As you asked, we've cancelled your membership.", 0],
  ["Cancellation confirmation", "You can keep using your plan until the end of the period.", 0],
  ["Your membership", "Cancel any time. If we have cancelled your membership by mistake, tell us.", 1],
])("a trial's welcome, and then: %s", async (subject, words, count) => {
  const user = await newUser();
  const welcome = `Enjoy your free trial. Your first payment of $12.99 will be on ${written(-5)}.`;
  await addMail(user, 9, "Lumen", "Welcome to your trial", welcome);
  await addMail(user, 1, "Lumen", subject, words);
  expect(await linesOf(user)).toEqual(Array(count).fill("trial_ending 12.99"));
});

test("an invitation to a trial is no trial", async () => {
  const user = await newUser();
  const words = `Come back and watch free until ${written(-5)}, then $7.99 a month. Redeem now.`;
  await addMail(user, 1, "Flicker", "A free trial, just for you", words);
  expect(await linesOf(user)).toEqual([]);
});

test.each([
  ["Annual membership", "", ["48.00"]],
  ["Pro plan (yearly)", "", ["48.00"]],
  ["Premium weekly planner", "", []],
  ["1 year protection plan", "", []],
  ["Monthly wall calendar", "Manage your email subscription", []],
  ["Double room", `Rate plan: flexible. Your card will be charged on ${written(-10)}.`, []],
])("a first receipt for: %s", async (item, more, plans) => {
  const user = await newUser();
  await addOrder(user, item === "Double room" ? 81 : 2, "Marlock", "M-55501", [item, "48.00"], more);
  expect([await plansOf(user), await linesOf(user)]).toEqual([plans, []]);
});

test.each([
  ["charged on as before", 20, null, ["charged_after_cancelling 15.49"]],
  ["not charged since", 3, null, []],
  ["taken up again", 20, "Your membership has restarted. Your next billing date is", []],
])("a plan that a mail says was cancelled, %s", async (_, days, restart, alerts) => {
  const user = await newUser();
  await addRows(user, [...COVERED, ...[99, 69, 38, 8].map((day) => [day, "NETFLIX.COM", 15.49])]);
  await addMail(user, days, "Netflix", "Your membership has been cancelled", "We're sorry to see you go.");
  if (restart) await addMail(user, 12, "Netflix", "Welcome back", `${restart} ${written(8)}.`);
  expect(await linesOf(user)).toEqual(alerts);
});

const netflix = (...days) => [...COVERED, ...days.map((day) => [day, "NETFLIX.COM", 15.49])];
const farewell = (user, days) =>
  addMail(user, days, "Netflix", "Your membership has been cancelled", "We're sorry to see you go.");

test("a cancellation mail takes its plan off the list, until the user lists it again", async () => {
  const user = await newUser();
  await addRows(user, netflix(99, 69, 38, 8));
  expect(await plansOf(user)).toEqual(["15.49"]);
  await farewell(user, 3);
  expect(await plansOf(user)).toEqual([]);
  const [{ id, cancelledOn }] = await listSubscriptions(user.id);
  expect(cancelledOn).toBe(ago(3));
  await json(user, `PATCH /api/subscriptions/${id}`, { status: "current" });
  expect(await plansOf(user)).toEqual(["15.49"]);
});

test.each([
  ["on another day", [50, 20], ["15.49"]],
  ["on its old day, a month on", [39, 8], ["15.49"]],
  ["for one month", [58], []],
])("a plan that the user cancelled and took up again %s is no alert", async (_, later, plans) => {
  const user = await newUser();
  const earlier = [191, 160, 130, 99];
  await addRows(
    user,
    netflix(...earlier).filter(([day]) => day > 0),
  );
  await settle(user);
  const [{ id }] = await listSubscriptions(user.id);
  await json(user, `PATCH /api/subscriptions/${id}`, { status: "cancelled", cancelledOn: ago(90) });
  await addRows(user, netflix(...earlier, ...later));
  expect([await plansOf(user), await linesOf(user)]).toEqual([plans, []]);
});

test("a plan that a mail ended, and that charges again after a gap, is listed with no alert", async () => {
  const user = await newUser();
  await addRows(user, netflix(191, 160, 130, 99, 39, 8));
  await farewell(user, 90);
  expect([await plansOf(user), await linesOf(user)]).toEqual([["15.49"], []]);
});

test("the last bill after leaving a supplier is no alert, and the one after it is", async () => {
  const user = await newUser();
  const bills = [61.2, 84.5, 73.1, 68.4, 99.8].map((sum, index) => [
    125 - 30 * index,
    "PG&E WEB ONLINE",
    sum,
  ]);
  await addRows(user, [...COVERED, ...bills]);
  await settle(user);
  const [{ id }] = await listSubscriptions(user.id);
  await json(user, `PATCH /api/subscriptions/${id}`, { status: "cancelled", cancelledOn: ago(45) });
  expect(await linesOf(user)).toEqual(["charged_after_cancelling 99.80"]);
});

test("a subscription that is added twice counts once", async () => {
  const user = await newUser();
  const plan = { merchant: "Choir", amount: "20.00", cadence: "month", nextDate: addMonths(ago(3), 1) };
  await json(user, "POST /api/subscriptions", plan);
  await json(user, "POST /api/subscriptions", plan);
  expect(await plansOf(user)).toEqual(["20.00"]);
});

test("a trial that the user says was cancelled is watched, until that is taken back", async () => {
  const user = await newUser();
  await addMail(user, 2, "Hulu", "Your trial", `Your trial ends on ${written(-2)}, then $12.99/month.`);
  const [{ id }] = await alertsOf(user);
  const answer = (status) => json(user, `PATCH /api/alerts/${id}`, { status });
  await answer("settled");
  await answer("settled");
  expect(await listSubscriptions(user.id)).toMatchObject([{ merchant: "Hulu", cancelledOn: ago(0) }]);
  await answer("open");
  expect([await listSubscriptions(user.id), await linesOf(user)]).toEqual([[], ["trial_ending 12.99"]]);
});

test("the rest of a short refund closes its alert, however late it comes", async () => {
  const user = await newUser();
  await addOrder(user, 60, "Tarnwick", "T-92209", ["Candles", "92.20"]);
  await addRefund(user, 50, "Tarnwick", "T-92209", ["Candles", "92.20"]);
  const rows = [...COVERED, [59, "TARNWICK", 92.2], [46, "TARNWICK REFUND", -60]];
  await addRows(user, rows);
  expect(await linesOf(user)).toEqual(["refund_missing 32.20"]);
  await addRows(user, [...rows, [0, "TARNWICK REFUND", -32.2]]);
  expect([await linesOf(user), await gotBack(user.id)]).toEqual([[], [{ minor: 3220, currency: "USD" }]]);
});
