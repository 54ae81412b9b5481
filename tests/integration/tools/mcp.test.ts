import { expect, test } from "vitest";
import { questionsOn } from "@/eval/ask/questions";
import { addDays, dayIn } from "@/lib/base/dates";
import { db } from "@/lib/platform/db";
import { TOOLS } from "@/lib/tools";
import { addReceipt, importRows } from "@/tests/integration/memories/support";
import { addOrder, MIXED } from "@/tests/integration/spending/support";
import { call, createUser, json, settle, withToken } from "@/tests/support";
import { connect, textOf } from "./support";

test("every tool answers its owner from the sample, shows a stranger nothing, and changes nothing", async () => {
  const [user, stranger] = [await createUser({ timeZone: "UTC" }), await createUser()];
  await json(user, "POST /api/sample");
  await settle(user);
  const [own, other] = [
    await connect(await withToken(user.id, "read")),
    await connect(await withToken(stranger.id, "read")),
  ];
  const [{ id }] = JSON.parse(await textOf(own, "search_purchases", { query: "headphones" })).items;
  const decisions = await db().decision.count();
  const attempts = {
    search_purchases: [{ query: "headphones" }, "Bose"],
    get_purchase: [{ id }, "QuietComfort"],
    sum_spending: [{ by: "merchant" }, "Trader Joe"],
    list_subscriptions: [{}, "Netflix"],
    list_alerts: [{}, "Lumen"],
    read_budget: [{}, "Groceries"],
    read_notes: [{}, "Japan"],
    list_loyalty_programs: [{}, "8273"],
    judge_purchase: [{ product: "Sony headphones", price: 300 }, "Bose"],
  };
  expect((await own.listTools()).tools.map(({ name }) => name)).toEqual(Object.keys(attempts));
  expect(TOOLS).toHaveLength(Object.keys(attempts).length);
  for (const [name, [input, shows]] of Object.entries(attempts)) {
    const text = await textOf(own, name, input);
    expect(text, name).toContain(shows);
    expect(text, name).not.toContain("604118273");
    expect(await textOf(other, name, input), name).not.toContain(shows);
  }
  expect(await db().decision.count()).toBe(decisions);

  const questions = questionsOn(dayIn("UTC"));
  expect(questions).toHaveLength(30);
  for (const {
    question,
    answer,
    call: [name, input],
  } of questions)
    expect(await textOf(own, name, input), question).toContain(answer);
});

test("a number that a receipt repeats is hidden, and bad arguments say what to send", async () => {
  const user = await createUser();
  await json(user, "POST /api/memberships", { hotelBrand: "Hilton", membershipNumber: "738291046" });
  const { id } = await addReceipt(user, ["2026-03-02", "Hilton", 9000, "Room for member 738 291 046"]);
  await settle(user);
  const client = await connect(user);
  expect(await textOf(client, "get_purchase", { id })).toContain("Room for member [membership number]");
  expect(await textOf(client, "sum_spending", { category: "dogs" })).toContain("pets");
  expect(await client.callTool({ name: "sum_spending", arguments: { from: "March" } })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("2026-03-31") }],
  });
});

test("a read-only token reaches nothing else, and wrong tokens and foreign sites are refused", async () => {
  const user = await createUser();
  const { token } = await json(user, "POST /api/tokens", { name: "Assistant", scope: "read" });
  const reader = { id: user.id, headers: { authorization: `Bearer ${token}` } };
  const list = (caller, headers = {}) =>
    call(
      caller,
      "POST /api/mcp",
      { jsonrpc: "2.0", id: 1, method: "tools/list" },
      { accept: "application/json, text/event-stream", "content-type": "application/json", ...headers },
    );
  const replies = [
    await list(reader),
    await list(reader, { origin: "https://elsewhere.example" }),
    await list(null, { authorization: "Bearer ks_wrong" }),
    await list(await withToken(user.id, "extension")),
    await call(reader, "GET /api/memories"),
    await call(reader, "GET /api/checkout/summary"),
    await call(reader, "POST /api/analyze", {}),
  ];
  expect(replies.map(({ status }) => status)).toEqual([200, 403, 401, 403, 403, 403, 403]);
});

test("a figure says when it is more than was asked about, or may be too low", async () => {
  const user = await createUser({ timeZone: "UTC" });
  await call(user, "PUT /api/notes/Budget.md", "- Pets: $90 a month\n");
  await addOrder(user, [dayIn("UTC"), "Amazon", 10_000], MIXED);
  await importRows(user, [`${addDays(dayIn("UTC"), -60)},QUILLON,-20.00`]);
  await settle(user);
  const client = await connect(user);
  const result = async (name, input = {}) => JSON.parse(await textOf(client, name, input));
  expect((await result("search_purchases", { category: "pets" })).items).toMatchObject([
    { amount: "100.00", shares: [{ category: "pets", amount: "50.00" }, {}, {}] },
  ]);
  expect((await result("sum_spending", { query: "dog food" })).caution).toContain("whole purchases");
  expect((await result("sum_spending", { min: 10, max: 20.5 })).total).toBe("20.00");
  expect((await result("read_budget")).incomplete).toContain("Card");
});
