import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createUser, json, type TestUser } from "@/tests/support";
import { csv } from "@/tests/unit/bank/support";
import { memoriesOf } from "../memories/support";
import { amounts, counts, storedRows, undo, upload } from "./support";

const CARD = "Sapphire Card (...4821)";
const MONARCH = [
  "Date,Merchant,Category,Account,Original Statement,Notes,Amount,Tags",
  `2026-03-02,Heron Coffee Bar,Coffee Shops,${CARD},SQ *HERON COFFEE 0231 OAKLAND CA,,-4.50,`,
  `2026-03-04,Nonna's,Date Night,${CARD},TST* NNS TRATTORIA 22 OAKLAND CA,Anniversary,-86.20,"Us,Treat"`,
  `2026-03-06,Target,Groceries,${CARD},TARGET 00012345 ALBANY CA,,-60.00,`,
  `2026-03-06,Target,Pets,${CARD},TARGET 00012345 ALBANY CA,Litter,-40.00,`,
  `2026-03-09,Quill Books,Books,${CARD},QUILL BOOKS #12 BERKELEY CA,,-18.00,`,
  "2026-03-10,Pinecrest Holdings,Transfer,Everyday,PINECREST HOLDINGS 88213,,-500.00,",
  "2026-03-11,Our landlord,Rent,Everyday,ONLINE TRANSFER TO CHK 7731,,-1500.00,",
].join("\n");

const YNAB = [
  "Account,Flag,Date,Payee,Category Group/Category,Category Group,Category,Memo,Outflow,Inflow,Cleared",
  "Visa,,2026-03-02,Morning cup,Fun: ☕,Fun,☕,,$4.50,$0.00,Cleared",
  "Visa,Red,2026-03-03,Anniversary place,Fun: Dining Out,Fun,Dining Out,,$86.20,$0.00,Cleared",
  "Visa,,2026-03-06,Target,Needs: Groceries,Needs,Groceries,Split (1/2) Milk,$60.00,$0.00,Cleared",
  "Visa,,2026-03-06,Target,Needs: Pets,Needs,Pets,Split (2/2) Litter,$40.00,$0.00,Cleared",
  "Visa,,2026-03-09,Quill Books,Fun: Books,Fun,Books,,$18.00,$0.00,Cleared",
].join("\n");

const bankRows = (...target: string[]) =>
  csv(
    "2026-03-02,SQ *HERON COFFEE 0231 OAKLAND CA,-4.50",
    "2026-03-04,TST* NNS TRATTORIA 22 OAKLAND CA,-86.20",
    ...target.map((amount) => `2026-03-06,TARGET 00012345 ALBANY CA,${amount}`),
    "2026-03-09,QUILL BOOKS #12 BERKELEY CA,-18.00",
  );
const BANK = bankRows("-100.00");

const memoryOf = async (user: TestUser, amount: string) =>
  (await memoriesOf(user)).find((memory) => memory.amount === amount);
const edit = (user: TestUser, id: string | undefined, changes: object) =>
  json(user, `PATCH /api/memories/${id}`, changes);

async function byCategory(user: TestUser): Promise<Record<string, string>> {
  await memoriesOf(user);
  const { groups } = await json(user, "GET /api/spending?by=category&from=2026-03-01&to=2026-03-31");
  return Object.fromEntries(groups.map(({ label, amount }: Record<string, string>) => [label, amount]));
}

describe("a budgeting app's export", () => {
  it("keeps its accounts, names, categories, notes, tags, transfers and splits", async () => {
    const user = await createUser();
    await upload(user, MONARCH);
    expect(await counts(user)).toEqual({ [CARD]: 4, Everyday: 2 });
    expect(await memoriesOf(user)).toMatchObject([
      { amount: "1500.00", merchant: "Our landlord", category: "housing" },
      { amount: "18.00", category: "books" },
      { amount: "100.00", category: "groceries", note: "Litter" },
      { merchant: "Nonna's", category: "own-date-night", note: "Anniversary", tags: ["treat", "us"] },
      { merchant: "Heron Coffee Bar", category: "coffee" },
    ]);
    expect(await byCategory(user)).toMatchObject({
      Groceries: "60.00",
      Pets: "40.00",
      "Date Night": "86.20",
    });
  });

  it("yields to later edits, whatever is imported or undone after them", async () => {
    const user = await createUser();
    const first = await upload(user, MONARCH);
    const [dinner, split] = [await memoryOf(user, "86.20"), await memoryOf(user, "100.00")];
    await edit(user, dinner?.id, { note: null, tags: [{ name: "us", isOn: false }] });
    await edit(user, split?.id, { split: null });
    await edit(user, (await memoryOf(user, "18.00"))?.id, { category: "gifts" });
    await json(user, "PATCH /api/categories/own-date-night", { name: "Evenings" });
    const edited = await memoriesOf(user);
    expect(await memoryOf(user, "86.20")).toMatchObject({ note: null, tags: ["treat"] });

    const second = await upload(user, MONARCH);
    expect(await memoriesOf(user)).toEqual(edited);
    for (const each of [first, second]) await undo(user, each);
    expect(await memoriesOf(user)).toEqual([]);
    await upload(user, MONARCH);
    expect(await memoriesOf(user)).toEqual(edited);
    expect(await byCategory(user)).toMatchObject({ Groceries: "100.00", Evenings: "86.20" });
  });

  it("counts once beside the bank's file, and its notes go with it, in any sequence", async () => {
    const steps = fc.array(fc.constantFrom("app", "bank", "undo app"), { minLength: 3, maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(MONARCH, YNAB), steps, async (file, sequence) => {
        const user = await createUser();
        const imports = [];
        for (const step of [...sequence, "bank"]) {
          if (step === "app") imports.push(await upload(user, file));
          else if (step === "bank") await upload(user, BANK);
          else for (const each of imports.splice(-1)) await undo(user, each);
        }
        const rows = (await storedRows(user)).filter(({ amountMinor }) => amountMinor > -50_000);
        expect(rows.map(({ amountMinor }) => Number(amountMinor))).toEqual([-450, -8620, -10_000, -1800]);
        expect(rows.filter(({ annotations }) => annotations)).toHaveLength(imports.length > 0 ? 4 : 0);
      }),
      { seed: 7, numRuns: 10 },
    );
  });

  it("annotates the bank's rows under names and days of its own", async () => {
    const user = await createUser();
    await upload(user, BANK);
    expect(await upload(user, YNAB)).toMatchObject({ added: 0, alreadyThere: 4, accounts: ["Visa"] });
    expect(await memoryOf(user, "86.20")).toMatchObject({ merchant: "Anniversary place", tags: ["red"] });
    expect(await memoryOf(user, "100.00")).toMatchObject({ note: "Milk; Litter" });
    expect(await byCategory(user)).toMatchObject({ "☕": "4.50", Pets: "40.00" });
  });

  it("counts once what looked like a split, when the bank then lists two charges", async () => {
    const user = await createUser();
    await upload(user, MONARCH);
    expect(await upload(user, bankRows("-60.00", "-40.00"))).toMatchObject({ added: 0, accounts: [CARD] });
  });

  it("joins neither what the bank charged apart, nor two coffees", async () => {
    const user = await createUser();
    await upload(user, bankRows("-60.00", "-40.00"));
    await upload(user, `${MONARCH}\n${MONARCH.split("\n")[1]}`);
    expect(await amounts(user)).toEqual([-450, -450, -8620, -6000, -4000, -1800, -50_000, -150_000]);
  });
});

describe("a split with a transfer in it", () => {
  const PARTS = [
    ["Groceries", "60.01"],
    ["Pets", "15.00"],
  ];
  const FILES = {
    Monarch: [
      "Date,Merchant,Category,Account,Original Statement,Notes,Amount,Tags",
      "2026-03-02,Heron Coffee Bar,Coffee Shops,Visa,SQ *HERON COFFEE,Early,-4.50,Trip",
      ...[...PARTS, ["Transfer", "24.99"]].map(
        ([kind, amount]) => `2026-03-06,Target,${kind},Visa,TARGET 0012,,-${amount},`,
      ),
      "2026-03-09,Pinecrest,Transfer,Checking,PINECREST 88213,,-500.00,",
    ],
    Mint: [
      "Date,Description,Original Description,Amount,Transaction Type,Category,Account Name,Labels,Notes",
      "3/02/2026,Heron Coffee Bar,SQ *HERON COFFEE,4.50,debit,Coffee Shops,Visa,Trip,Early",
      ...[...PARTS, ["Transfer for Cash Spending", "24.99"]].map(
        ([kind, amount]) => `3/06/2026,Target,TARGET 0012,${amount},debit,${kind},Visa,,`,
      ),
      "3/09/2026,Pinecrest,PINECREST 88213,500.00,debit,Transfer,Checking,,",
    ],
    YNAB: [
      "Account,Flag,Date,Payee,Category Group/Category,Category Group,Category,Memo,Outflow,Inflow,Cleared",
      "Visa,Trip,2026-03-02,Heron Coffee Bar,Fun: Coffee Shops,Fun,Coffee Shops,Early,$4.50,$0.00,Cleared",
      ...PARTS.map(
        ([kind, amount], at) =>
          `Visa,,2026-03-06,Target,Needs: ${kind},Needs,${kind},Split (${at + 1}/3),$${amount},$0.00,Cleared`,
      ),
      "Visa,,2026-03-06,Transfer : Checking,,,,Split (3/3),$24.99,$0.00,Cleared",
      "Checking,,2026-03-06,Transfer : Visa,,,,,$0.00,$24.99,Cleared",
    ],
    Actual: [
      "Account,Date,Payee,Notes,Category,Amount,Split_Amount,Cleared",
      "Visa,2026-03-02,Heron Coffee Bar,Early #trip,Coffee Shops,-4.5,0,Cleared",
      "Visa,2026-03-06,Target,(SPLIT INTO 3) ,,0,-100,Cleared",
      ...PARTS.map(
        ([kind, amount], at) => `Visa,2026-03-06,Target,(SPLIT ${at + 1} OF 3) ,${kind},-${amount},0,Cleared`,
      ),
      "Visa,2026-03-06,Checking,(SPLIT 3 OF 3) ,,-24.99,0,Cleared",
      "Checking,2026-03-06,Visa,,,24.99,0,Cleared",
    ],
  };

  it.each(Object.entries(FILES))(
    "from %s counts only what was spent, beside the bank's file too",
    async (_, lines) => {
      const user = await createUser();
      const expected = [
        { amount: "75.01", merchant: "Target", category: "groceries" },
        {
          amount: "4.50",
          merchant: "Heron Coffee Bar",
          category: "coffee",
          note: expect.stringContaining("Early"),
          tags: ["trip"],
        },
      ];
      await upload(user, lines.join("\n"));
      expect(Object.keys(await counts(user)).sort()).toEqual(["Checking", "Visa"]);
      expect(await memoriesOf(user)).toMatchObject(expected);
      expect(await byCategory(user)).toMatchObject({ Groceries: "60.01", Pets: "15.00" });
      const bank = csv("2026-03-02,SQ *HERON COFFEE,-4.50", "2026-03-06,TARGET 0012,-100.00");
      expect(
        await json(user, "POST /api/import?name=visa.csv&account=Visa&spending=negative", bank),
      ).toMatchObject({ added: 0 });
      expect(await memoriesOf(user)).toMatchObject(expected);
    },
  );
});

it("files a bank's row by its own category or merchant code, where the name says nothing", async () => {
  const user = await createUser();
  const file = [
    "Date,Description,Amount,Category,MCC",
    "2026-03-03,ZORVEX LLC,-30.00,Merchandise,5995",
    "2026-03-02,QUELLIN INC,-20.00,Pharmacies,",
    "2026-03-01,STARBUCKS 0231,-5.00,Hobby money,5995",
  ];
  await upload(user, file.join("\n"));
  expect((await memoriesOf(user)).map(({ category }) => category)).toEqual(["pets", "health", "coffee"]);
});
