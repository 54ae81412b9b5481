import { expect, test } from "vitest";
import { makeMail } from "@/tests/fixtures/purchases/mail";
import { createUser, json, settle, type TestUser } from "@/tests/support";
import { addReceipt, importRows, memoriesOf } from "./support";

const amountsOf = async (user: TestUser, query = "") =>
  (await memoriesOf(user, query)).map(({ amount }) => amount).sort();
const uncountedOf = async (user: TestUser) =>
  (await settle(user)) && (await json(user, "GET /api/memories/uncounted")).items;
const needsOf = async (user: TestUser) =>
  (await settle(user)) && (await json(user, "GET /api/status")).needsYou;

test("no run of corrections doubles a matched receipt, and unlinking still parts it", async () => {
  const user = await createUser();
  await json(
    user,
    "POST /api/import?name=a.eml",
    makeMail({ rows: "Copper kettle | Qty 1 | $106.92\nTotal | $106.92" }),
  );
  await importRows(user, ["2026-03-11,FERNHILL GOODS,-106.92"]);
  const [{ purchaseId, transactionId }] = await memoriesOf(user);
  const corrections = [
    { amount: "216.92" },
    { merchant: "Birthday present" },
    { date: "2019-03-10" },
    { amount: "12.00" },
  ];
  for (const changes of corrections) {
    await json(user, `PATCH /api/purchases/${purchaseId}`, changes);
    expect(await memoriesOf(user)).toMatchObject([{ amount: "106.92", purchaseId, transactionId }]);
  }
  // Each of these has only one end of the pair reconciled again.
  await importRows(user, ["2019-03-12,QUILLON BOOKS,-1.00"]);
  expect(await amountsOf(user)).toEqual(["1.00", "106.92"]);
  await importRows(user, ["2026-03-13,QUILLON BOOKS,-2.00"]);
  expect((await memoriesOf(user)).filter((memory) => memory.purchaseId)).toMatchObject([{ transactionId }]);

  await json(user, "PUT /api/matches", { pairs: [{ purchaseId, transactionId }], linked: false });
  expect(await amountsOf(user)).toEqual(["1.00", "106.92", "12.00", "2.00"]);
});

test("a deleted receipt is listed as that, before and after its charge comes, and can be brought back", async () => {
  const user = await createUser();
  const { id } = await addReceipt(user, ["2026-03-10", "Marlowe", 4200, "Wool scarf"]);
  await settle(user);
  await json(user, `DELETE /api/memories/${id}`);
  expect(await uncountedOf(user)).toMatchObject([{ id, amount: "42.00", reason: "deleted" }]);
  await json(user, `PUT /api/memories/${id}/ruling`, { ruling: "spending" });
  expect(await amountsOf(user)).toEqual(["42.00"]);
  await json(user, `DELETE /api/memories/${id}`);

  await importRows(user, ["2026-03-11,MARLOWE,-42.00"]);
  const listed = await uncountedOf(user);
  expect(listed).toMatchObject([{ text: "MARLOWE", reason: "deleted" }]);
  await json(user, `PUT /api/memories/${listed[0].id}/ruling`, { ruling: "spending" });
  expect(await memoriesOf(user)).toMatchObject([{ amount: "42.00", purchaseId: id }]);
  expect(await uncountedOf(user)).toEqual([]);
});

test("a late charge is asked about once the file covers the receipt's date", async () => {
  const user = await createUser();
  await addReceipt(user, ["2026-03-10", "Tarn Plumbing", 15000]);
  await importRows(user, ["2026-03-24,TARN PLUMBING,-150.00"]);
  expect(await amountsOf(user)).toEqual(["150.00", "150.00"]);
  await importRows(user, ["2026-03-01,QUILLON BOOKS,-1.00", "2026-03-23,QUILLON BOOKS,-2.00"]);
  expect(await amountsOf(user)).toEqual(["1.00", "150.00", "2.00"]);
  expect(await needsOf(user)).toBe(1);
});

test("one question settles transfers to the household, now and later, and can be answered anew", async () => {
  const user = await createUser();
  const rows = [
    "2026-03-02,Online transfer to Robin Ash,-500.00",
    '2026-03-03,"Online transfer to OKAFOR, NINA",-900.00',
    "2026-03-04,Zelle payment to Tom Reed,-12.00",
  ];
  await importRows(user, rows, "Checking");
  expect(await needsOf(user)).toBe(1);
  expect((await json(user, "GET /api/people")).items).toMatchObject([
    { name: "Nina Okafor", isHousehold: null, sent: [{ amount: "900.00", count: 1 }] },
    { name: "Robin Ash", isHousehold: null },
  ]);

  await json(user, "PUT /api/people", { names: ["Robin Ash"], isHousehold: true });
  await json(user, "PUT /api/people", { names: ["Nina Okafor"], isHousehold: false });
  await importRows(user, ['2026-04-02,"TRANSFER TO ASH, ROBIN",-400.00'], "Checking");
  expect(await amountsOf(user)).toEqual(["12.00", "900.00"]);
  expect(await uncountedOf(user)).toMatchObject([{ reason: "household" }, { reason: "household" }]);
  expect(await needsOf(user)).toBe(0);

  await json(user, "PUT /api/people", { names: ["robin ash"], isHousehold: null });
  expect(await amountsOf(user)).toEqual(["12.00", "400.00", "500.00", "900.00"]);
  expect(await needsOf(user)).toBe(1);
});

test("a memory names its account, and the list filters by it", async () => {
  const user = await createUser();
  await importRows(user, ["2026-03-02,QUILLON BOOKS,-5.00"], "Visa");
  await importRows(user, ["2026-03-03,TARNWICK GARAGE,-7.00"], "Checking");
  const [{ account }] = await memoriesOf(user);
  expect(account?.name).toBe("Checking");
  expect(await amountsOf(user, `account=${account?.id}`)).toEqual(["7.00"]);
});
