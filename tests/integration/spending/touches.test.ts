import { expect, test } from "vitest";
import { dayIn } from "@/lib/base/dates";
import { filtersFromWords, listUnknownMerchants } from "@/lib/features/memories";
import { budgetStatus } from "@/lib/features/spending";
import { getUser } from "@/lib/platform/users";
import { makeMail } from "@/tests/fixtures/purchases/mail";
import { importRows, memoriesOf } from "@/tests/integration/memories/support";
import { call, createUser, json, settle } from "@/tests/support";
import { addOrder, groupsOf, MIXED, reportOf } from "./support";

const edit = (user, { id }, changes) => json(user, `PATCH /api/memories/${id}`, changes);
const choose = (user, when, set) => json(user, "POST /api/choices", { when, set });
const shown = async (user, field) => (await memoriesOf(user)).map((memory) => memory[field]);

test("a date, note, tag and split outlast the charge that comes later, and a restore", async () => {
  const user = await createUser();
  await json(user, "POST /api/categories", { name: "Boat" });
  await addOrder(user, ["2026-03-02", "Quillon Diner", 4000], {}, { isShipped: false });
  const [receipt] = await memoriesOf(user);
  const split = [
    { category: "dining", amount: "30.00" },
    { category: "own-boat", amount: "10.00" },
  ];
  expect(
    (await call(user, `PATCH /api/memories/${receipt.id}`, { split: [split[0], split[0]] })).status,
  ).toBe(422);
  expect((await call(user, `PATCH /api/memories/${receipt.id}`, { category: "own-car" })).status).toBe(422);
  await edit(user, receipt, {
    date: "2026-02-27",
    note: "With the crew",
    tags: [{ name: "Work", isOn: true }],
    split,
  });
  await importRows(user, ["2026-03-03,QUILLON DINER,-48.00"]);
  await choose(user, { merchant: "Quillon Diner" }, { tag: "food" });
  const kept = {
    amount: "48.00",
    date: "2026-02-27",
    note: "With the crew",
    tags: ["food", "work"],
    shares: [
      { category: "dining", amount: "36.00" },
      { category: "own-boat", amount: "12.00" },
    ],
  };
  expect(await memoriesOf(user)).toMatchObject([kept]);

  const other = await createUser();
  await json(
    other,
    "POST /api/archive",
    Buffer.from(await (await call(user, "GET /api/archive")).arrayBuffer()),
  );
  expect(await memoriesOf(other)).toMatchObject([kept]);
  expect((await reportOf(other)).groups).toMatchObject([{ label: "Dining" }, { label: "Boat" }]);

  await edit(user, receipt, { date: null, note: null, split: null });
  expect(await memoriesOf(user)).toMatchObject([{ date: "2026-03-02", note: null, shares: { length: 1 } }]);
});

test("linking a charge to a receipt keeps the notes and tags of both", async () => {
  const user = await createUser();
  const { id: purchaseId } = await addOrder(user, ["2026-03-02", "Quillon", 4000], {});
  await importRows(user, ["2026-03-25,TARNWICK,-44.00"]);
  const [charge, receipt] = await memoriesOf(user);
  await edit(user, receipt, { note: "One", tags: [{ name: "a", isOn: true }] });
  await edit(user, charge, { note: "Two", tags: [{ name: "b", isOn: true }] });
  await json(user, "PUT /api/matches", { pairs: [{ purchaseId, transactionId: charge.id }], linked: true });
  expect(await memoriesOf(user)).toMatchObject([{ note: "One\nTwo", tags: ["a", "b"] }]);
  await edit(user, charge, { note: "Three", tags: [{ name: "a", isOn: false }] });
  expect(await memoriesOf(user)).toMatchObject([{ note: "Three", tags: ["b"] }]);
});

test("a merchant is renamed, merged and parted again, and keeps its category", async () => {
  const user = await createUser();
  await importRows(user, ["2026-03-03,QLN ENT 4411,-10.00", "2026-03-02,TARNWICK,-20.00"]);
  await edit(user, (await memoriesOf(user))[0], { merchantCategory: "pets" });
  await choose(user, { merchant: (await shown(user, "merchant"))[0] }, { name: "Dog sitter" });
  await importRows(user, ["2026-03-04,QLN ENT 4411,-30.00"]);
  expect(await memoriesOf(user)).toMatchObject([
    { merchant: "Dog sitter", category: "pets" },
    { merchant: "Dog sitter" },
    { merchant: "Tarnwick" },
  ]);

  const merge = await choose(user, { merchant: "Tarnwick" }, { name: "Dog sitter" });
  expect((await reportOf(user, "by=merchant")).groups).toMatchObject([
    { label: "Dog sitter", amount: "60.00" },
  ]);
  expect(await groupsOf(user)).toEqual({ pets: "60.00" });
  await choose(user, { merchant: "Dog sitter" }, { name: "Rex's sitter" });
  expect(await shown(user, "merchant")).toEqual(Array(3).fill("Rex's sitter"));
  await json(user, `DELETE /api/choices/${merge.id}`);
  expect(await groupsOf(user)).toEqual({ pets: "40.00", other: "20.00" });
});

test("a standing choice does what its preview said, spares hand edits, and is taken back whole", async () => {
  const user = await createUser();
  const rows = [
    "FLAT RENT MARCH,-900.00",
    "FLAT RENT FEE,-9.00",
    "CURRENT QUILLON,-900.00",
    "FLAT RENT APRIL,-905.00",
  ];
  await importRows(
    user,
    rows.map((row, index) => `2026-03-0${9 - index},${row}`),
  );
  const [march] = await memoriesOf(user);
  await edit(user, march, { category: "gifts" });
  const before = await memoriesOf(user);
  const choice = { when: { text: "rent", minAmount: "500" }, set: { category: "travel" } };
  expect(await json(user, "POST /api/choices/preview", choice)).toMatchObject({
    matched: 2,
    changed: 1,
    examples: [{ amount: "905.00" }],
  });
  expect(await memoriesOf(user)).toEqual(before);

  const { id } = await json(user, "POST /api/choices", choice);
  expect(await shown(user, "category")).toEqual(["gifts", before[1].category, before[2].category, "travel"]);
  const replaced = await json(user, `PUT /api/choices/${id}`, {
    when: { text: "quillon" },
    set: { isUncounted: true },
  });
  expect(await shown(user, "amount")).toEqual(["900.00", "9.00", "905.00"]);
  expect((await json(user, "GET /api/memories/uncounted")).items).toMatchObject([{ reason: "standing" }]);
  await json(user, `DELETE /api/choices/${replaced.id}`);
  expect(await memoriesOf(user)).toEqual(before);
  expect((await call(user, "POST /api/choices", { when: {}, set: { isUncounted: true } })).status).toBe(422);
});

test("a merchant's category is listed with the choices, and yields to a narrower one", async () => {
  const user = await createUser();
  await importRows(user, ["2026-03-03,QUILLON,-10.00", "2026-03-02,QUILLON,-200.00"]);
  await choose(user, { merchant: "Quillon", minAmount: "100" }, { category: "home" });
  await edit(user, (await memoriesOf(user))[0], { merchantCategory: "pets" });
  expect(await shown(user, "category")).toEqual(["pets", "home"]);
  const [, rule] = (await json(user, "GET /api/choices")).items;
  expect(rule).toMatchObject({ when: { merchant: "Quillon" }, set: { category: "pets" } });
  await json(user, `DELETE /api/choices/${rule.id}`);
  expect(await shown(user, "category")).toEqual(["other", "home"]);
});

test("merged categories count as one, now and later, and come apart again", async () => {
  const user = await createUser();
  await addOrder(user, ["2026-03-02", "Amazon", 10_000], MIXED);
  await settle(user);
  const { key } = await json(user, "POST /api/categories", { name: "Fun stuff" });
  const merge = (id, mergedInto) => call(user, `PATCH /api/categories/${id}`, { mergedInto });
  await merge("books", "electronics");
  await merge("electronics", key);
  await importRows(user, ["2026-03-20,BEST BUY 0042,-5.00"]);
  expect(await groupsOf(user)).toEqual({ pets: "50.00", [key]: "55.00" });
  expect((await merge(key, "books")).status).toBe(422);
  expect((await call(user, "POST /api/categories", { name: "fun STUFF" })).status).toBe(409);
  await merge("electronics", null);
  await merge("books", null);
  expect(await groupsOf(user)).toEqual({ pets: "50.00", electronics: "40.00", books: "15.00" });
});

test("search finds an amount, an order, the bank's text, a note and, failing those, the mail's words", async () => {
  const user = await createUser();
  const mail = makeMail({
    rows: "Order number: FG-77120\nCopper kettle | Qty 1 | $762.95\nTotal | $762.95\nSerial KT9-44871. See our teapots.",
  });
  await json(user, "POST /api/import?name=a.eml", mail);
  await importRows(user, [
    "2026-02-01,AMZN Mktp US*TW7KN5RV3,-12.00",
    "2026-02-02,SAFEWAY #12 OAKLAND CA,-1100.00",
  ]);
  const [, , amazon] = await memoriesOf(user);
  const found = async (q) =>
    (await memoriesOf(user, `q=${encodeURIComponent(q)}`))
      .filter((memory) => !memory.foundByMeaning)
      .map(({ amount }) => amount);
  for (const q of ["762.95", "$762,95", "fg77120", "KT9-44871", "teapots"])
    expect(await found(q), q).toEqual(["762.95"]);
  for (const q of ["oakland", "1,100"]) expect(await found(q), q).toEqual(["1100.00"]);
  await edit(user, amazon, { note: "Two teapots for Imogen" });
  for (const q of ["AMZN", "7KN5RV3", "imogen", "teapots"]) expect(await found(q), q).toEqual(["12.00"]);
  expect(await found("762.96")).toEqual([]);
  for (const q of ["762.95", "7KN5RV3"]) expect(await memoriesOf(user, `q=${q}`), q).toHaveLength(1);
  expect(await memoriesOf(user, "min=12.01&max=800")).toMatchObject([{ amount: "762.95" }]);
});

test("much in Other needs the user once, until it is tidied", async () => {
  const user = await createUser();
  const names = ["QUILLON", "TARNWICK", "VELDT", "OXBURY", "MARLOCK"];
  await importRows(
    user,
    names.map((name) => `2026-03-03,${name},-20.00`),
  );
  const [first] = await memoriesOf(user);
  expect((await json(user, "GET /api/status")).needsYou).toBe(1);
  await edit(user, first, { merchantCategory: "other" });
  expect((await json(user, "GET /api/status")).needsYou).toBe(0);
});

test("an unknown merchant takes what was chosen for a similar name, until that is taken back", async () => {
  const user = await createUser();
  await importRows(user, [
    "2026-03-03,QUILLON VELDT LEITH,-20.00",
    "2026-03-02,QUILLON VELDT SOHO,-9.00",
    "2026-03-01,QUILLON OXBURY,-9.00",
  ]);
  const [first] = await memoriesOf(user);
  const { undo } = await edit(user, first, { merchantCategory: "pets" });
  expect(await shown(user, "category")).toEqual(["pets", "pets", "other"]);
  await edit(user, first, undo);
  expect(await shown(user, "category")).toEqual(["other", "other", "other"]);
});

test("a choice for an account follows it into a merge", async () => {
  const user = await createUser();
  await importRows(user, ["2026-03-03,QUILLON,-20.00"], "Old");
  await importRows(user, ["2026-02-03,TARNWICK,-9.00"], "New");
  const [old, kept] = await shown(user, "account");
  await choose(user, { accountId: old.id }, { tag: "work" });
  expect(await shown(user, "tags")).toEqual([["work"], []]);
  await json(user, `POST /api/bank/accounts/${old.id}/merge`, { into: kept.id });
  expect(await shown(user, "tags")).toEqual([["work"], ["work"]]);
});

test("a limit can name the user's own category, and counts the parts that the report does", async () => {
  const user = await createUser({ timeZone: "UTC" });
  const day = dayIn("UTC");
  await call(user, "PUT /api/notes/Budget.md", "- Boat: $200 a month\n- Pets: $90 a month\n");
  await addOrder(user, [day, "Amazon", 12_000], MIXED);
  const [order] = await memoriesOf(user);
  const spent = async () =>
    (await budgetStatus({ userId: user.id, day })).map((status) => status.spent.minor);
  expect(await spent()).toEqual([0, 6000]);
  const { key } = await json(user, "POST /api/categories", { name: "Boat" });
  await edit(user, order, { items: [{ key: "Anker power bank#1", category: key }] });
  expect([await spent(), await groupsOf(user)]).toMatchObject([
    [4200, 6000],
    { [key]: "42.00", pets: "60.00" },
  ]);
});

test("an edit of one part of an order leaves its other parts as they were", async () => {
  const user = await createUser();
  await addOrder(user, ["2026-03-02", "Amazon", 10_000], { "Desk lamp": "60.00", Kettle: "40.00" });
  const said = { note: "For the office", pile: "need", date: "2026-03-01" };
  await edit(user, (await memoriesOf(user))[0], said);
  await importRows(user, ["2026-03-04,AMZN Mktp US*1A2B3,-60.00"]);
  // A change of category works out again what every memory in it shows.
  const parts = async () => {
    for (const { category } of await memoriesOf(user))
      await json(user, `PATCH /api/categories/${category}`, { mergedInto: null });
    return (await memoriesOf(user)).sort((a, b) => Number(b.amount) - Number(a.amount));
  };
  const [lamp, kettle] = await parts();
  expect([lamp, kettle]).toMatchObject([
    { ...said, basis: "shipment" },
    { ...said, basis: "remainder" },
  ]);

  const { undo } = await edit(user, lamp, { note: "Broken", pile: null, date: null });
  expect(await parts()).toMatchObject([{ note: "Broken", pile: null, date: "2026-03-02" }, said]);
  await edit(user, lamp, undo);
  expect(await parts()).toEqual([lamp, kettle]);

  const late = { note: "Late", pile: "cut", date: "2026-04-01", category: "gifts" };
  await edit(user, kettle, { ...late, tags: [{ name: "claim", isOn: true }] });
  expect(await parts()).toMatchObject([lamp, { ...late, tags: ["claim"] }]);
  await importRows(user, ["2026-03-06,AMZN Mktp US*4C5D6,-40.00"]);
  expect(await parts()).toMatchObject([lamp, { ...late, tags: ["claim"], basis: "shipment" }]);
});

test("changing a rename keeps the later one that builds on it", async () => {
  const user = await createUser();
  await importRows(user, ["2026-03-03,QUILLON,-10.00"]);
  await settle(user);
  const { id, when, set } = await choose(user, { merchant: "Quillon" }, { name: "Dog sitter" });
  await settle(user);
  await choose(user, { merchant: "Dog sitter" }, { name: "Kennel" });
  await json(user, `PUT /api/choices/${id}`, { when, set: { ...set, tag: "rex" } });
  expect(await memoriesOf(user)).toMatchObject([{ merchant: "Kennel", tags: ["rex"] }]);
});

test("search ignores accents, and takes no model number for an amount", async () => {
  const user = await createUser();
  await addOrder(user, ["2026-03-02", "Café Quillon", 500], { Éclair: "5.00" });
  await addOrder(user, ["2026-03-03", "Tarnwick", 900], { "PS5 creme case": "9.00" });
  await settle(user);
  const total = async (q) => (await reportOf(user, `q=${encodeURIComponent(q)}`)).total;
  for (const q of ["cafe", "CAFÉ", "eclairs", "éclair"]) expect(await total(q), q).toBe("5.00");
  for (const q of ["ps5", "crème"]) expect(await total(q), q).toBe("9.00");
});

test("typed words add to the filters that are set, and stay words when their reading finds nothing", async () => {
  const user = await createUser();
  await addOrder(user, ["2026-03-02", "Quillon", 9000], { "Work boots": "50.00", "RTX 2080": "40.00" });
  await importRows(user, ["2026-03-09,TARNWICK,-20.00"]);
  await edit(user, (await memoriesOf(user))[0], { tags: [{ name: "work", isOn: true }] });
  const read = async (text, set = {}) => filtersFromWords(await getUser(user.id), text, set);
  for (const q of ["work boots", "rtx 2080"]) expect(await read(q)).toEqual({ q });
  expect(await read("work in 2019")).toEqual({ tag: "work", from: "2019-01-01", to: "2019-12-31" });
  const set = { pile: "need", merchant: "Tarnwick", from: "2025-01-01", to: "2025-12-31" };
  expect(await read("boots", set)).toEqual({ ...set, q: "boots" });
  expect(await read("work since 2026", { ...set, q: "work since 2026" })).toEqual({
    pile: "need",
    merchant: "Tarnwick",
    tag: "work",
    from: "2026-01-01",
  });
});

test("payments that name no shop are tidied one by one", async () => {
  const user = await createUser();
  await importRows(user, [
    "2026-03-04,PAYPAL INST XFER,-90.00",
    "2026-03-03,PAYPAL INST XFER,-5.00",
    "2026-03-02,QUILLON,-20.00",
    "2026-03-01,QUILLON,-10.00",
  ]);
  await settle(user);
  expect(await listUnknownMerchants(user.id)).toMatchObject([
    { amount: "90.00", paidOn: "2026-03-04" },
    { amount: "30.00", count: 2, paidOn: null },
    { amount: "5.00", paidOn: "2026-03-03" },
  ]);
});
