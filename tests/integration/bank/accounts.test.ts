import { describe, expect, it } from "vitest";
import { addDays, dayIn } from "@/lib/base/dates";
import { importOutcomeSchema, listAccountNames, listBankNeeds, listCoverage } from "@/lib/features/bank";
import { countNeeds } from "@/lib/features/overview/needs-you";
import { db } from "@/lib/platform/db";
import { addReceipt, memoriesOf } from "@/tests/integration/memories/support";
import { call, createUser, json, type TestUser } from "@/tests/support";
import { csv, ofx } from "@/tests/unit/bank/support";
import { accountPath, amounts, counts, merge, move, storedRows, undo, upload } from "./support";

const [KIOSK, DELI, FARE, TAXI] = [
  "2026-03-01,KIOSK,-1.00",
  "2026-03-05,DELI,-9.00",
  "2026-03-10,METRO FARE,-2.90",
  "2026-03-20,TAXI,-30.00",
];
const MARCH = csv(KIOSK, DELI, FARE, TAXI);
const withStatus = (...rows: string[]) => ["Date,Description,Amount,Status", ...rows].join("\n");
const accountsOf = async (user: TestUser) => (await json(user, "GET /api/bank/accounts")).items;
const doubts = async (user: TestUser) =>
  (await listBankNeeds(user.id)).accounts.map(({ account, mayBe }) =>
    [account, ...mayBe].map(({ name }) => name),
  );

it("lists each account's days, gaps and staleness", async () => {
  const user = await createUser();
  const lately = addDays(dayIn("UTC"), -3);
  await upload(user, csv("2020-01-02,KIOSK,-1.00", "2020-01-30,DELI,-9.00"), { account: "Old" });
  await upload(user, csv("2020-02-02,KIOSK,-1.00", "2020-02-27,DELI,-9.00"), { account: "Old" });
  await upload(user, csv("2020-04-01,KIOSK,-1.00"), { account: "Old" });
  await upload(user, csv(`${lately},KIOSK,-1.00`), { account: "New" });
  expect(await accountsOf(user)).toMatchObject([
    { name: "New", gaps: [], daysBehind: 3, isStale: false },
    {
      firstDay: "2020-01-02",
      latestDay: "2020-04-01",
      gaps: [{ from: "2020-02-28", until: "2020-03-31" }],
      isStale: true,
    },
  ]);
  expect(await listAccountNames(user.id)).toMatchObject([{ name: "New" }, { name: "Old" }]);
});

describe("files that name no account", () => {
  it("keep a fare paid on both cards, and one card's hold", async () => {
    const user = await createUser();
    const posted = (...rows: string[]) => rows.map((row) => `${row},Posted`);
    await upload(user, withStatus(...posted(KIOSK, DELI, FARE), "2026-03-11,HOTEL ALMA,-499.00,Pending"));
    const other = posted(
      "2026-03-02,CINEMA,-12.00",
      "2026-03-07,BAKERY,-3.00",
      FARE,
      "2026-03-28,GARAGE,-80.00",
    );
    expect(await upload(user, withStatus(...other))).toMatchObject({
      added: 4,
      released: 0,
      accounts: ["Account 2"],
    });
  });

  it("do not count a card's payment as spending", async () => {
    const user = await createUser();
    const answers = { spending: "negative" } as const;
    await upload(user, csv(KIOSK, "2026-03-03,HARBOR WEB PYMT,-412.33"), { answers });
    await upload(user, csv("2026-03-04,PAYMENT THANK YOU,412.33", DELI), { answers });
    expect((await memoriesOf(user)).map(({ amount }) => amount)).toEqual(["9.00", "1.00"]);
  });

  it("ask until the user says that they are two", async () => {
    const user = await createUser();
    await upload(user, MARCH, { name: "giro.csv" });
    const april = csv("2026-04-02,KIOSK,-1.00");
    expect(await upload(user, april, { name: "visa.csv" })).toMatchObject({ questions: 1 });
    expect([await doubts(user), await countNeeds(user.id)]).toEqual([[["Account 2", "Main account"]], 1]);
    await json(user, `PATCH ${await accountPath(user, "Account 2")}`, { isSeparate: true });
    await upload(user, csv("2026-05-02,KIOSK,-1.00"), { name: "visa (1).csv" });
    expect([await doubts(user), await counts(user)]).toEqual([[], { "Main account": 4, "Account 2": 2 }]);
  });

  it("get an earlier answer only when their rows or their number show the account", async () => {
    const user = await createUser();
    const [first, second] = ["02/03/2026,KIOSK,-1.00", "05/03/2026,DELI,-9.00"];
    await upload(user, csv(first, second), { name: "Visa7781.csv", answers: { dateOrder: "day-first" } });
    const other = csv("11/03/2026,CINEMA,-12.00");
    await expect(upload(user, other)).rejects.toMatchObject({ code: "ambiguous" });
    await expect(upload(user, other, { name: "Visa3344.csv" })).rejects.toMatchObject({ code: "ambiguous" });

    const recalled = { recalled: { dateOrder: "day-first" }, added: 1, accounts: ["Account ending 7781"] };
    expect(await upload(user, csv(second, "01/04/2026,TAXI,-30.00"))).toMatchObject(recalled);
    expect(await upload(user, other, { name: "Visa7781 (1).csv" })).toMatchObject(recalled);
  });

  it("add nothing to an account in which version 0.1.0 mixed two cards", async () => {
    const user = await createUser();
    const files = [csv(KIOSK, TAXI), csv(DELI, FARE, "2026-03-12,CINEMA,-12.00", "2026-03-14,GARAGE,-80.00")];
    for (const file of files) await upload(user, file, { account: "Main account" });
    await db().bankImport.updateMany({
      where: { account: { userId: user.id } },
      data: { fingerprint: null, typedName: null },
    });
    for (const file of files) await upload(user, file);
    expect(await counts(user)).toEqual({ "Main account": 6 });
  });

  describe("and come again under a name", () => {
    const ways: Record<string, (user: TestUser, first: { id: string }) => Promise<unknown>> = {
      "the two are merged": (user) => merge(user, "Main account", "Visa"),
      "the first import is undone": undo,
      "the first import is moved": (user, first) => move(user, first, "Visa"),
      "the first account is deleted": async (user) =>
        json(user, `DELETE ${await accountPath(user, "Main account")}`),
    };
    it.each(Object.keys(ways))("count once, also when %s", async (way) => {
      const user = await createUser();
      const first = await upload(user, MARCH);
      const ids = (await storedRows(user)).map(({ id }) => id);
      expect(await upload(user, MARCH, { account: "Visa" })).toMatchObject({ added: 0, questions: 1 });
      await ways[way](user, first);
      expect(await accountsOf(user)).toMatchObject([{ name: "Visa", transactionCount: 4, currency: "USD" }]);
      expect([(await storedRows(user)).map(({ id }) => id), await doubts(user)]).toEqual([ids, []]);
    });
  });
});

describe("while two accounts may be one", () => {
  async function inDoubt() {
    const user = await createUser();
    await upload(user, csv(KIOSK, DELI, FARE), { account: "Card" });
    const [fare, deli] = await memoriesOf(user);
    await json(user, `PATCH /api/memories/${fare.id}`, { description: "To the airport" });
    await upload(user, csv(KIOSK, DELI, FARE, FARE, TAXI), { account: "Visa" });
    return { user, deli };
  }
  const spent = async (user: TestUser) => (await memoriesOf(user)).map(({ amount }) => amount);

  it("their shared rows count once, with their edits, until the user says that they are two", async () => {
    const { user } = await inDoubt();
    expect(await spent(user)).toEqual(["30.00", "2.90", "2.90", "9.00", "1.00"]);
    expect((await memoriesOf(user)).map(({ description }) => description)).toContain("To the airport");
    const { items } = await json(user, "GET /api/memories/uncounted");
    expect(items).toMatchObject(Array(3).fill({ reason: "repeat" }));
    await json(user, `PATCH ${await accountPath(user, "Card")}`, { isSeparate: true });
    expect(await spent(user)).toHaveLength(8);
  });

  it.each([
    ["Card", "Visa"],
    ["Visa", "Card"],
  ])("merging %s into %s changes no total, and brings back nothing deleted", async (from, into) => {
    const { user, deli } = await inDoubt();
    await json(user, `DELETE /api/memories/${deli.id}`);
    const before = await spent(user);
    await merge(user, from, into);
    expect([before, await spent(user)]).toEqual(Array(2).fill(["30.00", "2.90", "2.90", "1.00"]));
  });
});

describe("merging", () => {
  async function doubled() {
    const user = await createUser();
    await upload(user, csv(KIOSK, DELI, FARE), { account: "Card" });
    await upload(user, csv(KIOSK, DELI, FARE, TAXI), { account: "Visa" });
    await json(user, `PATCH ${await accountPath(user, "Card")}`, { isSeparate: true });
    const memories = await memoriesOf(user);
    const [card, visa] = await accountsOf(user);
    const rows = await storedRows(user);
    const find = (account: { id: string }, text: string) =>
      memories.find(({ id }) =>
        rows.some((row) => row.id === id && row.accountId === account.id && row.description === text),
      )?.id;
    return { user, inCard: (text: string) => find(card, text), inVisa: (text: string) => find(visa, text) };
  }

  it("counts shared rows once, and later files find the account under either name", async () => {
    const { user } = await doubled();
    expect(await merge(user, "Card", "Visa")).toEqual({
      account: "Visa",
      moved: 0,
      alreadyThere: 3,
      inBoth: 0,
    });
    expect(await upload(user, csv(TAXI), { account: "Card" })).toMatchObject({
      added: 0,
      accounts: ["Visa"],
    });
    expect(await memoriesOf(user)).toHaveLength(4);
  });

  it("keeps the edits and links of the rows that go", async () => {
    const { user, inCard, inVisa } = await doubled();
    await json(user, `PATCH /api/memories/${inCard("KIOSK")}`, { description: "Newspaper", pile: "want" });
    const { id: purchaseId } = await addReceipt(user, ["2026-03-04", "Fernwood", 900, "Soup"]);
    await db().pairChoice.create({
      data: { userId: user.id, purchaseId, transactionId: String(inCard("DELI")), verdict: "linked" },
    });
    await merge(user, "Card", "Visa");
    expect((await memoriesOf(user)).slice(2)).toMatchObject([
      { id: inVisa("DELI"), purchaseId },
      { id: inVisa("KIOSK"), description: "Newspaper", pile: "want" },
    ]);
  });

  it("keeps a purchase whose double the user had deleted", async () => {
    const { user, inCard, inVisa } = await doubled();
    for (const id of [inCard("KIOSK"), inVisa("DELI"), inCard("METRO FARE"), inVisa("METRO FARE")])
      await json(user, `DELETE /api/memories/${id}`);
    await merge(user, "Card", "Visa");
    expect((await memoriesOf(user)).map(({ descriptor }) => descriptor)).toEqual(["TAXI", "DELI", "KIOSK"]);
  });

  it("keeps the same fare on two cards of one file", async () => {
    const user = await createUser();
    const file = (...more: string[]) =>
      ["Date,Description,Amount,Account Name", `${FARE},7781`, `${FARE},3344`, `${DELI},3344`, ...more].join(
        "\n",
      );
    await upload(user, file());
    await merge(user, "Account ending 3344", "Account ending 7781");
    expect(await upload(user, file(`${TAXI},7781`, `${TAXI},3344`))).toMatchObject({
      added: 2,
      alreadyThere: 3,
    });
    expect(await counts(user)).toEqual({ "Account ending 7781": 5 });
  });

  it("refuses the account itself, and someone else's", async () => {
    const [{ user }, other] = [await doubled(), await doubled()];
    const path = await accountPath(user, "Card");
    const into = async (owner: TestUser) =>
      (await call(user, `POST ${path}/merge`, { into: (await accountsOf(owner))[0].id })).status;
    expect([await into(user), await into(other.user)]).toEqual([422, 404]);
  });
});

describe("moving an import", () => {
  it("gives both accounts a row that was taken for one, and can be moved back", async () => {
    const user = await createUser();
    await upload(user, csv(KIOSK, FARE), { account: "Visa" });
    const wrong = await upload(user, csv(FARE, TAXI), { account: "Visa" });
    expect(await move(user, wrong, "Amex")).toEqual({
      account: "Amex",
      moved: 2,
      alreadyThere: 0,
      inBoth: 1,
    });
    expect(await counts(user)).toEqual({ Amex: 2, Visa: 2 });
    expect(await upload(user, csv(FARE, TAXI))).toMatchObject({ added: 0, accounts: ["Amex"] });
    await move(user, wrong, "Visa");
    expect(await counts(user)).toEqual({ Visa: 3 });
  });

  it("takes the file's number along", async () => {
    const user = await createUser();
    await move(user, await upload(user, ofx("<DTPOSTED>20260301<TRNAMT>-1<NAME>KIOSK")), "Giro");
    expect(await upload(user, ofx("<DTPOSTED>20260501<TRNAMT>-9<NAME>DELI"))).toMatchObject({
      accounts: ["Giro"],
    });
  });

  it.each(["Reverted", "Posted"])("brings back a hold that it showed as %s", async (status) => {
    const user = await createUser();
    await upload(user, withStatus(`${KIOSK},Posted`, `${TAXI},Pending`), { account: "Visa" });
    const before = await storedRows(user);
    const wrong = await upload(user, withStatus(`${DELI},Posted`, `${TAXI},${status}`), { account: "Visa" });
    expect((await storedRows(user)).some(({ isPending }) => isPending)).toBe(false);
    await move(user, wrong, "Amex");
    expect((await storedRows(user)).filter(({ accountId }) => accountId === before[0].accountId)).toEqual(
      before,
    );
  });
});

it("deletes an account, and its edits come back with its file", async () => {
  const user = await createUser();
  await upload(user, MARCH, { account: "Visa" });
  await upload(user, csv(FARE), { account: "Amex" });
  await json(user, `PATCH /api/memories/${(await memoriesOf(user))[0].id}`, { description: "Airport" });
  expect(await json(user, `DELETE ${await accountPath(user, "Visa")}`)).toEqual({ removed: 4, kept: 0 });
  expect(await memoriesOf(user)).toHaveLength(1);
  expect((await json(user, "GET /api/bank/imports")).items).toHaveLength(1);
  await upload(user, MARCH, { account: "Visa" });
  expect((await memoriesOf(user))[0].description).toBe("Airport");
});

it("deletes one account of a file that version 0.1.0 kept whole, and the rest can still be undone", async () => {
  const user = await createUser();
  const { id } = await upload(user, `Date,Description,Amount,Account Name\n${KIOSK},Giro\n${DELI},Visa`);
  const second = await db().bankImport.findFirstOrThrow({ where: { firstPartId: id } });
  await db().importedRow.updateMany({ where: { importId: second.id }, data: { importId: id } });
  await db().bankImport.delete({ where: { id: second.id } });
  const report = { ...importOutcomeSchema.parse(second.report), accounts: ["Giro", "Visa"] };
  await db().bankImport.update({ where: { id }, data: { report, fingerprint: null } });

  expect(await json(user, `DELETE ${await accountPath(user, "Giro")}`)).toMatchObject({ removed: 1 });
  expect(await counts(user)).toEqual({ Visa: 1 });
  expect(await undo(user, { id })).toEqual({ removed: 1, kept: 0 });
});

it("takes a script's rows as complete only for a period that it states", async () => {
  const user = await createUser();
  const send = (date: string, more: object, row = {}) =>
    json(user, "POST /api/transactions", {
      transactions: [{ date, amount: "-9.00", description: `SHOP ${date}`, ...row }],
      ...more,
    });
  await send("2026-03-02", {}, { pending: true });
  expect([await send("2026-03-25", {}), await listCoverage(user.id)]).toMatchObject([{ released: 0 }, []]);
  const period = { from: "2026-03-01", until: "2026-03-31" };
  expect([await send("2026-03-25", { period }), await listCoverage(user.id)]).toMatchObject([
    { released: 1 },
    [period],
  ]);
});

describe("a currency that was only assumed", () => {
  const spent = async (user: TestUser) =>
    (await memoriesOf(user)).map(({ amount, currency }) => `${amount} ${currency}`);
  const relabel = async (user: TestUser, currency: string) =>
    call(user, `PATCH ${await accountPath(user, "Main account")}`, { currency });

  it("follows the user's, and the file then adds nothing", async () => {
    const user = await createUser();
    expect(await upload(user, csv(FARE))).toMatchObject({ assumedCurrency: "USD" });
    await upload(user, ofx("<DTPOSTED>20260301<TRNAMT>-1<NAME>KIOSK"));
    expect(await json(user, "PATCH /api/account", { currency: "EUR" })).toMatchObject({ relabelled: 1 });
    expect(await upload(user, csv(FARE))).toMatchObject({ added: 0 });
    expect(await spent(user)).toEqual(["2.90 EUR", "1.00 USD"]);
    expect(await accountsOf(user)).toMatchObject([{ isCurrencyAssumed: false }, { isCurrencyAssumed: true }]);
  });

  it("is corrected for one account, loses no cents on the way, and then stays", async () => {
    const user = await createUser();
    await upload(user, csv(FARE));
    await relabel(user, "JPY");
    expect(await spent(user)).toEqual(["3 JPY"]);
    await relabel(user, "GBP");
    await json(user, "PATCH /api/account", { currency: "EUR" });
    expect(await upload(user, csv(FARE, TAXI))).toMatchObject({ added: 1, assumedCurrency: undefined });
    expect(await spent(user)).toEqual(["30.00 GBP", "2.90 GBP"]);
  });

  it("gives way to a file that states it", async () => {
    const user = await createUser();
    await upload(user, csv(KIOSK, DELI), { account: "Giro" });
    await upload(user, `Date,Description,Amount,Currency\n${DELI},CHF`, { account: "Giro" });
    expect(await spent(user)).toEqual(["9.00 CHF", "1.00 CHF"]);
  });

  it("is the only kind that can be changed", async () => {
    const user = await createUser();
    await upload(user, `Date,Description,Amount,Currency\n${DELI},CHF`);
    expect((await relabel(user, "EUR")).status).toBe(409);
    expect(await accountsOf(user)).toMatchObject([{ currency: "CHF", canChangeCurrency: false }]);
  });

  it("is found again in rows that version 0.1.0 left unmarked", async () => {
    const user = await createUser();
    await upload(user, csv(KIOSK, DELI));
    await db().transaction.updateMany({
      where: { userId: user.id },
      data: { assumedCurrency: null, assumedAmountMinor: null },
    });
    await db().bankImport.updateMany({
      where: { account: { userId: user.id } },
      data: { fingerprint: null },
    });
    await json(user, "PATCH /api/account", { currency: "EUR" });
    expect(await upload(user, csv(KIOSK, DELI))).toMatchObject({ added: 0 });
    expect(await spent(user)).toEqual(["9.00 EUR", "1.00 EUR"]);
  });
});

describe("a row that cannot be read", () => {
  const READABLE = Array.from({ length: 20 }, (_, at) => `2026-03-${10 + at},KIOSK ${at},-1.00`);
  const GARBLED = "2026-03-15,OSTLER LETTINGS,-1#50.00";
  const file = (...more: string[]) => csv(...READABLE, ...more);
  const waiting = async (user: TestUser) => (await listBankNeeds(user.id)).unreadRows;
  const type = (user: TestUser, { id }: { id: string }, date = "2026-03-15") =>
    call(user, `PUT /api/bank/unread-rows/${id}`, { date, amount: "-1250.00", description: "Rent" });
  const rents = async (user: TestUser) => (await amounts(user)).filter((minor) => minor === -125000).length;

  it.each(["2026-03-15", "2026-01-01"])("waits once, until it is typed in for %s", async (date) => {
    const user = await createUser();
    const imports = [await upload(user, file(GARBLED)), await upload(user, file(GARBLED))];
    const [row, ...others] = await waiting(user);
    expect([row.text, others, await countNeeds(user.id)]).toEqual([expect.stringContaining("OSTLER"), [], 1]);
    expect([(await type(user, row, date)).status, (await type(user, row, date)).status]).toEqual([204, 409]);

    imports.push(await upload(user, file(GARBLED)));
    expect([await waiting(user), await rents(user)]).toEqual([[], 1]);
    for (const [at, each] of imports.entries()) {
      await undo(user, each);
      expect(await rents(user)).toBe(at < 2 ? 1 : 0);
    }
  });

  it("counts once when another export has it readable", async () => {
    const user = await createUser();
    await upload(user, file(GARBLED), { account: "Giro" });
    await type(user, (await waiting(user))[0]);
    await upload(user, csv("2026-03-15,OSTLER LETTINGS,-1250.00"), { account: "Giro" });
    expect(await rents(user)).toBe(1);
  });

  it("still waits in a restored archive, as does a doubtful account", async () => {
    const [user, heir] = [await createUser(), await createUser()];
    await upload(user, file(GARBLED));
    await upload(user, file(GARBLED));
    await upload(user, csv("2026-05-02,DELI,-9.00"), { name: "visa.csv" });
    await memoriesOf(user);
    const archive = await (await call(user, "GET /api/archive")).arrayBuffer();
    await json(heir, "POST /api/archive", new Uint8Array(archive));
    expect([await doubts(heir), (await waiting(heir)).length]).toEqual([[["Account 2", "Main account"]], 1]);
    await type(heir, (await waiting(heir))[0]);
    expect([await rents(heir), await rents(user)]).toEqual([1, 0]);
  });

  it("can be dismissed, alone or with the rest, and brought back", async () => {
    const user = await createUser();
    const two = file(GARBLED, "2026-03-16,GARAGE,?");
    await upload(user, two);
    const [{ id }] = await waiting(user);
    const left = async (body: object) => {
      await json(user, `PATCH /api/bank/unread-rows/${id}`, body);
      await upload(user, two);
      return (await waiting(user)).length;
    };
    expect(await left({ dismissed: true })).toBe(1);
    expect(await left({ dismissed: false })).toBe(2);
    expect(await left({ dismissed: true, wholeFile: true })).toBe(0);
  });
});
