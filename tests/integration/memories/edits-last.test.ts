import fc from "fast-check";
import { expect, test } from "vitest";
import { listAccounts } from "@/lib/features/bank/accounts";
import { topMerchants } from "@/lib/features/memories/totals";
import { transaction } from "@/lib/platform/db";
import { markDaysStale } from "@/lib/platform/jobs/stale-days";
import { receiptMail } from "@/tests/fixtures/memories/receipt-mail";
import { call, createUser, json, settle, type TestUser } from "@/tests/support";
import { importRows, memoriesOf } from "./support";

const sendReceipt = (user: TestUser, shop: string, date: string, items: [string, string][], more = {}) =>
  json(
    user,
    "POST /api/import?name=a.eml",
    receiptMail({ shop, date, order: `A-${date.replaceAll("-", "")}`, items, ...more }),
  );
const edit = (user: TestUser, { id }: { id: string }, changes: object) =>
  json(user, `PATCH /api/memories/${id}`, changes);
const undo = (user: TestUser, { id }: { id: string }) => json(user, `DELETE /api/bank/imports/${id}`);

async function purchaseOf(user: TestUser) {
  await settle(user);
  return (await json(user, "GET /api/purchases")).items[0];
}

async function link(user: TestUser) {
  const charge = (await memoriesOf(user)).find(({ transactionId }) => transactionId);
  const purchase = await purchaseOf(user);
  if (!charge || !purchase || charge.purchaseId) return;
  const pairs = [{ purchaseId: purchase.id, transactionId: charge.id }];
  await json(user, "PUT /api/matches", { pairs, linked: true });
}

const changes = fc.record(
  {
    description: fc.constantFrom("For the hall", "For Odile", "A mistake"),
    pile: fc.constantFrom("need", "want", "cut"),
    category: fc.constantFrom("gifts", "health"),
  },
  { requiredKeys: [] },
);
const steps = fc.array(fc.oneof(fc.constantFrom("import", "import", "undo", "receipt"), changes), {
  minLength: 8,
  maxLength: 12,
});

test.each([
  ["that match", "FERNWOOD 8005550171"],
  ["that are linked by hand", "KESTREL HOLDINGS"],
])(
  "after any imports, undos and edits, the last edit shows, with a receipt and a charge %s",
  async (_, text) => {
    await fc.assert(
      fc.asyncProperty(steps, async (sequence) => {
        const user = await createUser();
        const imports = [];
        const expected = {};
        for (const step of [...sequence, "import", "receipt"]) {
          if (step === "import") imports.push(await importRows(user, [`2026-03-05,${text},-25.00`]));
          if (step === "undo") for (const each of imports.splice(0)) await undo(user, each);
          if (step === "receipt") await sendReceipt(user, "Fernwood", "2026-03-04", [["Candle", "25.00"]]);
          await link(user);
          const [memory, ...others] = await memoriesOf(user);
          expect(others).toEqual([]);
          if (memory && typeof step === "object") {
            await edit(user, memory, step);
            Object.assign(expected, step);
          }
          // A receipt that has never met its charge cannot know of the charge's edits.
          if (memory?.transactionId) expect((await memoriesOf(user))[0]).toMatchObject(expected);
        }
      }),
      { seed: 14, numRuns: 5 },
    );
  },
);

test("a receipt keeps the edits of its charge when the import is undone", async () => {
  const user = await createUser();
  await sendReceipt(user, "Fernwood", "2026-03-04", [["Candle", "25.00"]]);
  const imported = await importRows(user, ["2026-03-05,FERNWOOD,-25.00"]);
  const said = { description: "For Odile", pile: "want" };
  await edit(user, (await memoriesOf(user))[0], { ...said, merchantCategory: "gifts" });
  await undo(user, imported);
  expect(await memoriesOf(user)).toMatchObject([{ ...said, category: "gifts", basis: "receipt" }]);
});

test("edits outlive importing a file again with other answers, into another account", async () => {
  const user = await createUser();
  const file = "Date,Description,Amount\n03/04/2026,KIOSK,-4.50\n03/04/2026,DELI,-4.50";
  const upload = (query: string) =>
    json(user, `POST /api/import?name=a.csv&spending=negative&${query}`, file);
  const wrong = await upload("dateOrder=month-first");
  await edit(user, (await memoriesOf(user, "q=kiosk"))[0], { description: "Newspaper" });
  await undo(user, wrong);
  await upload("dateOrder=day-first&account=Giro");
  const lines = (await memoriesOf(user)).map(({ date, descriptor, description }) => [
    date,
    descriptor,
    description === "Newspaper",
  ]);
  expect(lines.sort()).toEqual([
    ["2026-04-03", "DELI", false],
    ["2026-04-03", "KIOSK", true],
  ]);
});

test("a merchant's category stays on its memory when a receipt names another merchant", async () => {
  const user = await createUser();
  await importRows(user, ["2026-03-05,KESTREL HOLDINGS,-25.00"]);
  await edit(user, (await memoriesOf(user))[0], { merchantCategory: "gifts" });
  await sendReceipt(user, "Fernwood", "2026-03-04", [["Candle", "25.00"]]);
  await link(user);
  expect(await memoriesOf(user)).toMatchObject([{ merchant: "Fernwood", category: "gifts" }]);
});

test("the bank's and the receipts' spellings are one merchant, in figures, filters and rules", async () => {
  const user = await createUser();
  await importRows(user, [
    "2026-03-02,SQ *HERON COFFEE ROAST,-18.50",
    "2026-03-09,SQ *HERON COFFEE ROAST,-12.50",
    "2026-03-09,HERON BOOKS,-9.00",
  ]);
  await sendReceipt(user, "Heron Coffee Roasters", "2026-03-02", [["Beans", "18.50"]]);
  await sendReceipt(user, "Heron Coffee Roasters", "2026-03-20", [["Filters", "7.00"]]);
  await settle(user);
  const top = await topMerchants(user.id, { from: "2026-03-01", to: "2026-03-31" }, "USD");
  expect(top).toMatchObject([{ count: 3, spent: { minor: 3800 } }, { count: 1 }]);
  const listed = await memoriesOf(user, `merchant=${top[0].name}`);
  expect(listed).toHaveLength(3);
  await edit(user, listed[0], { merchantCategory: "gifts" });
  expect(await memoriesOf(user, "category=gifts")).toHaveLength(3);
});

test("the later of a purchase's and its memory's description shows, and is searched", async () => {
  const user = await createUser();
  await sendReceipt(user, "Fernwood", "2026-03-04", [["Candle", "25.00"]]);
  await importRows(user, ["2026-03-05,FERNWOOD,-25.00"]);
  const path = `/api/purchases/${(await purchaseOf(user)).id}`;
  await edit(user, (await memoriesOf(user))[0], { description: "First" });
  await json(user, `PATCH ${path}`, { description: "Housewarming present" });
  const [memory] = await memoriesOf(user, "q=housewarming");
  expect(memory).toMatchObject({ description: "Housewarming present" });
  await edit(user, memory, { description: "Last" });
  await json(user, `PATCH ${path}`, { description: "Housewarming present", orderId: "A-1" });
  expect(await memoriesOf(user)).toMatchObject([{ description: "Last" }]);
});

test("a refund can be recategorised though its purchase has a category of its own", async () => {
  const user = await createUser();
  await importRows(user, ["2026-03-05,TARGET 0012,-25.00", "2026-03-09,TARGET 0012 REFUND,25.00"]);
  const [refund, bought] = await memoriesOf(user);
  await edit(user, bought, { category: "health" });
  const back = await edit(user, refund, { merchantCategory: "gifts" });
  expect(await memoriesOf(user)).toMatchObject([{ category: "gifts" }, { category: "health" }]);
  await edit(user, refund, back.undo);
  expect(await memoriesOf(user)).toMatchObject([{ category: "health" }, { category: "health" }]);
});

test("renaming one item leaves the others to later mail", async () => {
  const user = await createUser();
  const items: [string, string][] = [
    ["Desk Lamp", "40.00"],
    ["Wool Rug", "60.00"],
  ];
  await sendReceipt(user, "Fernwood", "2026-03-04", items);
  const {
    id,
    items: [lamp, rug],
  } = await purchaseOf(user);
  await json(user, `PATCH /api/purchases/${id}`, { items: [{ ...lamp, name: "Lamp for the study" }, rug] });
  const updated = receiptMail({
    shop: "Fernwood",
    date: "2026-03-05",
    order: "A-20260304",
    items: [...items, ["Bulb", "5.00"]],
  });
  await json(
    user,
    "POST /api/import?name=b.eml",
    updated.replace("Your receipt for order", "Your order has been updated:"),
  );
  expect((await purchaseOf(user)).items).toMatchObject([
    { id: lamp.id, name: "Lamp for the study" },
    { id: rug.id, name: "Wool Rug" },
    { name: "Bulb" },
  ]);
});

test("a renamed account is found under both names, and keeps its rows", async () => {
  const user = await createUser();
  const rows = ["2026-03-05,KIOSK,-4.50"];
  await importRows(user, rows, "Card");
  await importRows(user, rows, "Giro");
  const [card] = await listAccounts(user.id);
  const rename = (name: string) => call(user, `PATCH /api/bank/accounts/${card.id}`, { name });
  expect([(await rename("Giro")).status, (await rename(" ")).ok, (await rename("Visa")).status]).toEqual([
    409,
    false,
    204,
  ]);
  for (const name of ["Card", "Visa"])
    expect(await importRows(user, rows, name)).toMatchObject({ accounts: ["Visa"], added: 0 });
  expect(await listAccounts(user.id)).toMatchObject([
    { name: "Giro" },
    { name: "Visa", currency: "USD", transactionCount: 1 },
  ]);
});

test("an edit that was taken back does not hide the receipt's", async () => {
  const user = await createUser();
  await sendReceipt(user, "Fernwood", "2026-03-04", [["Candle", "25.00"]]);
  await importRows(user, ["2026-03-05,KESTREL HOLDINGS,-25.00"]);
  const [charge, receipt] = await memoriesOf(user);
  await edit(user, receipt, { pile: "want" });
  await edit(user, charge, (await edit(user, charge, { pile: "cut" })).undo);
  await link(user);
  const [linked] = await memoriesOf(user);
  expect(linked.pile).toBe("want");
  await edit(user, linked, { pile: null });
  expect(await memoriesOf(user)).toMatchObject([{ pile: null }]);
});

test("renaming a purchase's merchant keeps its match and its merchant's rule", async () => {
  const user = await createUser();
  await importRows(user, ["2026-03-05,JUNIPER OUTFIT 0042,-76.00", "2026-03-20,JUNIPER OUTFIT 0042,-20.00"]);
  await edit(user, (await memoriesOf(user))[0], { merchantCategory: "gifts" });
  await sendReceipt(user, "Juniper Outfitters", "2026-03-04", [["Jacket", "76.00"]]);
  await json(user, `PATCH /api/purchases/${(await purchaseOf(user)).id}`, { merchant: "The corner shop" });
  expect(await memoriesOf(user, "merchant=The corner shop")).toMatchObject([
    { category: "gifts" },
    { category: "gifts", basis: "exact", merchant: "The corner shop" },
  ]);
});

test("another card's file does not take over a removed row that looks like one of its own", async () => {
  const user = await createUser();
  const first = await importRows(user, [
    "2026-03-05,NETFLIX,-15.49",
    "2026-03-06,KIOSK,-1.00",
    "2026-03-07,DELI,-2.00",
  ]);
  await json(user, `DELETE /api/memories/${(await memoriesOf(user, "q=netflix"))[0].id}`);
  await undo(user, first);
  await importRows(
    user,
    ["2026-03-05,NETFLIX,-15.49", "2026-03-08,BAKERY,-3.00", "2026-03-09,GARAGE,-4.00"],
    "Giro",
  );
  expect(await memoriesOf(user)).toHaveLength(3);
});

test("a purchase that is merged into an older one passes its edits on", async () => {
  const user = await createUser();
  await sendReceipt(user, "Fernwood", "2026-03-04", [["Candle", "25.00"]]);
  const older = await purchaseOf(user);
  await sendReceipt(user, "Fernwood", "2026-03-20", [["Vase", "30.00"]]);
  const [memory] = await memoriesOf(user);
  await edit(user, memory, { pile: "want" });
  await transaction(user.id, async (tx) => {
    await tx.purchaseContext.update({
      where: { id: memory.id },
      data: { status: "merged", mergedIntoId: older.id },
    });
    await markDaysStale({ userId: user.id, days: [memory.date] }, tx);
  });
  expect(await memoriesOf(user)).toMatchObject([{ id: older.id, pile: "want" }]);
});
