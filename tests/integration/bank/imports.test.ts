import { describe, expect, it } from "vitest";
import { latestBankDay, listAccounts } from "@/lib/features/bank/accounts";
import { call, createUser, json, settle, type TestUser } from "@/tests/support";
import { csv, ofx } from "@/tests/unit/bank/support";
import { memoriesOf } from "../memories/support";
import { amounts, storedRows, undo, upload } from "./support";

const COFFEE = "2026-03-02,SQ *BLUE BOTTLE,-4.50";
const EARLY = csv("2026-03-01,KIOSK,-1.00", COFFEE);
const LATE = csv(COFFEE, COFFEE, "2026-03-03,DELI,-9.00", ",Total,-18.00");

describe("importing", () => {
  it("reports what is new, what was there and what it left out", async () => {
    const user = await createUser({ currency: "CAD" });
    await upload(user, EARLY);
    expect(await upload(user, LATE)).toMatchObject({ added: 2, alreadyThere: 1, skipped: [{ line: 5 }] });
    expect(await upload(user, LATE)).toMatchObject({ added: 0, alreadyThere: 3 });

    expect(await amounts(user)).toEqual([-100, -450, -450, -900]);
    expect((await storedRows(user))[0]?.currency).toBe("CAD");
    expect(await latestBankDay(user.id)).toBe("2026-03-03");
    expect(await listAccounts(user.id)).toMatchObject([{ name: "Main account", transactionCount: 4 }]);
  });

  it("stores a file once when it is sent twice at the same moment, and once more as OFX", async () => {
    const user = await createUser();
    const asOfx = ofx(
      "<DTPOSTED>20260301<TRNAMT>-1<NAME>KIOSK",
      "<DTPOSTED>20260303<TRNAMT>-4.5<NAME>BLUE BOTTLE",
    );
    await Promise.all([upload(user, EARLY), upload(user, EARLY), upload(user, asOfx)]);
    expect(await amounts(user)).toEqual([-100, -450]);
  });

  it("holds a user to 100 accounts, however many files they came in", async () => {
    const user = await createUser();
    const statement = (number: number) => `<STMTRS><CURDEF>USD<BANKACCTFROM><ACCTID>${number}</BANKACCTFROM>
      <STMTTRN><DTPOSTED>20260322<TRNAMT>-1.00<FITID>${number}<NAME>KIOSK</STMTTRN></STMTRS>`;
    const inAccounts = (first: number) =>
      `<OFX>${Array.from({ length: 50 }, (_, at) => statement(first + at)).join("")}</OFX>`;
    await upload(user, inAccounts(1000));
    const second = await upload(user, inAccounts(2000));
    expect(await listAccounts(user.id)).toHaveLength(100);
    await expect(upload(user, EARLY, { account: "One more" })).rejects.toThrow("more than 100 bank accounts");
    expect(await upload(user, EARLY, { account: second.accounts[0] })).toMatchObject({ added: 2 });
    await undo(user, second);
    expect(await upload(user, EARLY, { account: "One more" })).toMatchObject({ added: 2 });
  });

  it("keeps users and named accounts apart", async () => {
    const [user, other] = [await createUser(), await createUser()];
    await upload(other, EARLY);
    expect(await upload(user, EARLY, { account: "Amex" })).toMatchObject({ added: 2 });
    expect(await upload(user, EARLY, { account: "Visa" })).toMatchObject({ added: 2, accounts: ["Visa"] });
  });

  it("remembers an answer for its account, until the import is undone", async () => {
    const user = await createUser();
    const [first, second] = [csv("03/04/2026,KIOSK,-1.00"), csv("05/06/2026,DELI,-9.00")];
    const asks = (file: string, account: string) =>
      expect(upload(user, file, { account })).rejects.toMatchObject({ code: "ambiguous" });

    await asks(first, "Visa");
    const answered = await upload(user, first, { account: "Visa", answers: { dateOrder: "day-first" } });
    await asks(second, "Amex");
    const next = await upload(user, second, { account: "Visa" });
    expect(await latestBankDay(user.id)).toBe("2026-06-05");

    await undo(user, answered);
    await undo(user, next);
    await asks(first, "Visa");
  });

  it("stores a fee on top of an amount as a row of its own", async () => {
    const user = await createUser();
    await upload(
      user,
      "Date,Payee,Amount,Fee,Balance\n2026-03-01,Deli,-10,0,90\n2026-03-02,Ramen Ya,-8,0.40,81.60",
    );
    expect(await amounts(user)).toEqual([-1000, -800, -40]);
  });
});

describe("undoing", () => {
  it("takes away the memories of a file that was sent, asked about and answered", async () => {
    const user = await createUser();
    const memories = async () => {
      await settle(user);
      return (await json(user, "GET /api/memories")).items;
    };
    const file = csv("03/04/2026,SQ *BLUE BOTTLE,-4.50");
    const asked = await call(user, "POST /api/import?name=a.csv", file);
    expect(await asked.json()).toMatchObject({ code: "ambiguous", question: { topic: "dateOrder" } });

    const report = await json(user, "POST /api/import?name=a.csv&dateOrder=day-first", file);
    expect(await memories()).toMatchObject([{ date: "2026-04-03", amount: "4.50" }]);
    await undo(user, report);
    expect(await memories()).toEqual([]);
  });

  it("keeps the rows that another import holds", async () => {
    const user = await createUser();
    const [early, late] = [await upload(user, EARLY), await upload(user, LATE)];
    expect(await undo(user, early)).toEqual({ removed: 1, kept: 1 });
    expect(await amounts(user)).toEqual([-450, -450, -900]);
    expect(await undo(user, late)).toEqual({ removed: 3, kept: 0 });
    expect(await listAccounts(user.id)).toEqual([]);
  });

  it("turns a row that the import posted back into the pending one", async () => {
    const user = await createUser();
    const withStatus = (row: string) => `Date,Description,Amount,Status\n${row}`;
    await upload(user, withStatus("2026-03-01,TST* JOES PIZZA,-40.00,Pending"));
    const [pending] = await storedRows(user);

    const posting = await upload(user, withStatus("2026-03-03,TST* JOES PIZZA NY,-48.00,Posted"));
    expect(posting).toMatchObject({ added: 0, settled: 1 });
    expect(await storedRows(user)).toMatchObject([
      { id: pending?.id, amountMinor: -4800n, isPending: false },
    ]);

    await undo(user, posting);
    expect(await storedRows(user)).toEqual([pending]);
  });

  it("lists and undoes only the caller's imports", async () => {
    const [user, stranger] = [await createUser(), await createUser()];
    const [early, late] = [await upload(user, EARLY), await upload(user, LATE)];
    expect((await call(stranger, `DELETE /api/bank/imports/${early.id}`)).status).toBe(404);
    expect((await json(stranger, "GET /api/bank/imports")).items).toEqual([]);

    const page = await json(user, "GET /api/bank/imports?limit=1");
    expect(page.items).toMatchObject([{ id: late.id, added: 2, lastDay: "2026-03-03" }]);
    expect(await json(user, `GET /api/bank/imports?cursor=${page.next}`)).toMatchObject({
      items: [{ id: early.id }],
      next: null,
    });
  });
});

describe("POST /api/transactions", () => {
  const coffee = { date: "2026-03-02", amount: "-4.50", description: "Blue Bottle" };
  const send = (user: TestUser, ...transactions: object[]) =>
    call(user, "POST /api/transactions", { transactions });

  it("is harmless to repeat, and tells identical rows apart by their ids", async () => {
    const user = await createUser();
    expect((await send(user, { ...coffee, id: "a" })).status).toBe(202);
    await send(user, { ...coffee, id: "b" });
    await send(user, { ...coffee, id: "a", date: "2026-05-01" });
    await send(user, coffee);
    expect(await amounts(user)).toEqual([-450, -450]);
  });

  it("updates a row that is sent again under its id, until that is undone", async () => {
    const user = await createUser();
    await send(user, { ...coffee, id: "a" });
    const [before] = await storedRows(user);
    const report = await (await send(user, { ...coffee, id: "a", amount: "-5.40" })).json();
    expect(report).toMatchObject({ added: 0, updated: 1 });
    await settle(user);
    expect((await json(user, "GET /api/memories")).items).toMatchObject([{ id: before.id, amount: "5.40" }]);
    await undo(user, report);
    expect(await storedRows(user)).toEqual([before]);
  });

  it("keeps the label and the foreign price", async () => {
    const user = await createUser();
    await send(user, { ...coffee, label: "Dining\0", originalAmount: "700", originalCurrency: "jpy" });
    expect(await storedRows(user)).toMatchObject([
      { bankLabel: "Dining", originalAmountMinor: -700n, originalCurrency: "JPY" },
    ]);
  });

  it("names the field that is wrong, and stores nothing", async () => {
    const user = await createUser();
    const response = await send(user, coffee, { ...coffee, amount: "4,50" });
    expect(response.status).toBe(422);
    expect((await response.json()).detail[0].loc).toEqual(["body", "transactions", 1, "amount"]);
    expect(await amounts(user)).toEqual([]);
  });
});

describe.each([40, 48])("a hold with no mark, that the next export posts at %i", (posted) => {
  const [kiosk, meal] = ["2026-03-01,KIOSK,-1.00", `2026-03-05,OSTLER DINER,-${posted}.00`];
  const held = csv(kiosk, "2026-03-03,OSTLER DINER,-40.00");
  const [next, third] = [csv(kiosk, meal, "2026-03-20,DELI,-9.00"), csv(meal, "2026-03-20,DELI,-9.00")];
  const visa = { account: "Visa" };

  it("counts once, in any order and however often the files come", async () => {
    for (const files of [
      [held, next],
      [next, held],
    ]) {
      const user = await createUser();
      for (const file of [...files, third, ...files]) await upload(user, file, visa);
      expect(await amounts(user)).toEqual([-100, -posted * 100, -900]);
    }
  });

  it("is as it was once that export is undone", async () => {
    const user = await createUser();
    await upload(user, held, visa);
    await undo(user, await upload(user, next, visa));
    expect(await amounts(user)).toEqual([-100, -4000]);
  });
});

it("counts once the rows that a second card's file shares with the account's", async () => {
  const user = await createUser();
  const file = (...rows: string[]) =>
    ["Date,Card No.,Description,Debit,Credit", ...rows.map((row) => `2026-03-${row},`)].join("\n");
  const old = ["01,4410,KIOSK,1.00", "03,4410,BAKER,3.00"];
  const next = ["10,9077,DELI,9.00", "11,9077,TOYS,2.00"];
  for (const rows of [old, [...old, ...next], [...next, "20,9077,BOOKS,7.00"]])
    await upload(user, file(...rows));
  const counted = (await memoriesOf(user)).map(({ amount }) => amount).sort();
  expect(counted).toEqual(["1.00", "2.00", "3.00", "7.00", "9.00"]);
});

it("keeps two cards apart by the number in their rows", async () => {
  const user = await createUser();
  const file = (card: string, last: string) =>
    `Date,Card No.,Description,Debit,Credit\n2026-03-01,${card},OSTRA PLAN,9.00,\n2026-03-14,${card},${last},`;
  await upload(user, file("4410", "KIOSK,1.00"));
  await upload(user, file("9077", "DELI,2.00"));
  expect(await amounts(user)).toEqual([-900, -900, -200, -100]);
});
