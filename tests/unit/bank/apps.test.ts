import { describe, expect, it } from "vitest";
import { figures, ofx, read } from "./support";

describe("a budgeting app's export", () => {
  it("reads Monarch's", () => {
    const { app, rows } = read(`Date,Merchant,Category,Account,Original Statement,Notes,Amount,Tags,Owner
2026-03-02,Kite Supply,Hobbies,Sapphire (...4821),SQ *KITE SUPPLY 0042,For Bo,-31.00,"Gift, Tax",Ada
2026-03-03,Pinewood,Credit Card Payment,Joint checking,PINEWOOD EPAY,,-300.00,,Ada
2026-03-04,Zorp,Uncategorized,Joint checking,ZORP,,-4.00,,Ada`);
    expect(app).toBe("Monarch");
    expect(rows).toMatchObject([
      {
        ...{ amountMinor: -3100, account: "Account ending 4821", accountTitle: "Sapphire (...4821)" },
        ...{
          merchant: "Kite Supply",
          category: "Hobbies",
          userNote: "For Bo",
          tags: ["Gift", "Tax"],
          isTransfer: false,
        },
      },
      { account: "Joint checking", isTransfer: true },
      { merchant: "Zorp", isTransfer: false },
    ]);
    expect([rows[1]?.merchant, rows[2]?.category, rows[2]?.tags]).toEqual([undefined, undefined, undefined]);
  });

  it("takes Monarch's signs as they are, even where every row is a refund", () => {
    const file =
      "Date,Merchant,Category,Account,Original Statement,Notes,Amount\n2026-03-02,Deli,Groceries,Visa,DELI,,4.00";
    expect(figures(file)).toEqual(["2026-03-02 4.00"]);
  });

  it("reads Mint's, whose dates have the month first", () => {
    const statement =
      read(`Date,Description,Original Description,Amount,Transaction Type,Category,Account Name,Labels,Notes
3/04/2023,Kite Supply,SQ *KITE SUPPLY,31.00,debit,Hobbies,Visa,Tax Related Vacation,For Bo
3/04/2023,Transfer to Savings,XFER 0042,50.00,debit,Transfer,Checking,,`);
    expect(statement).toMatchObject({
      app: "Mint",
      rows: [
        {
          ...{ date: "2023-03-04", amountMinor: -3100, description: "SQ *KITE SUPPLY", account: "Visa" },
          ...{
            merchant: "Kite Supply",
            category: "Hobbies",
            tags: ["Tax Related", "Vacation"],
            userNote: "For Bo",
          },
        },
        { account: "Checking", isTransfer: true },
      ],
    });
  });

  it("reads YNAB's, and tells two splits of one day apart", () => {
    const part = (memo: string, category: string, amount: string) =>
      `Visa,,2026-03-02,Mart,Home: ${category},Home,${category},${memo},$${amount},$0.00,Cleared`;
    const { app, rows } =
      read(`Account,Flag,Date,Payee,Category Group/Category,Category Group,Category,Memo,Outflow,Inflow,Cleared
Checking,,2026-03-01,Starting Balance,Inflow: Ready to Assign,Inflow,Ready to Assign,,$0.00,$900.00,Reconciled
Checking,Red,2026-03-01,Transfer : Visa,,,,,$50.00,$0.00,Uncleared
${part("Split (1/2) soap", "Cleaning", "3.00")}\n${part("Split (2/2)", "Food", "7.00")}
${part("Split (1/2)", "Food", "1.00")}\n${part("Split (2/2)", "Pets", "2.00")}\n${part("Split the bill", "Food", "9.00")}`);
    expect(app).toBe("YNAB");
    expect(rows.slice(0, 2)).toMatchObject([
      { amountMinor: -5000, isTransfer: true, tags: ["Red"], isPending: false },
      { merchant: "Mart", category: "Cleaning", categoryGroup: "Home", userNote: "soap" },
    ]);
    expect(rows.map(({ splitId }) => splitId)).toEqual([undefined, 4, 4, 6, 6, undefined]);
  });

  it("reads the desktop YNAB's", () => {
    const file = `Account,Flag,Check Number,Date,Payee,Category,Master Category,Sub Category,Memo,Outflow,Inflow,Cleared,Running Balance
Cash,,,25/02/2015,Deli,Food: Lunch,Food,Lunch,(Split 1/2) soup,£3.20,£0.00,C,£96.80`;
    expect(read(file).rows).toMatchObject([
      {
        amountMinor: -320,
        currency: "GBP",
        category: "Lunch",
        categoryGroup: "Food",
        userNote: "soup",
        splitId: 2,
      },
    ]);
  });

  it("reads Actual's, where a transfer's payee is an account", () => {
    const { app, rows, skipped } = read(`Account,Date,Payee,Notes,Category,Amount,Split_Amount,Cleared
Checking,2026-03-01,Mart,,,-50,0,Cleared
Mart,2026-03-01,Checking,,,50,0,Cleared
Checking,2026-03-02,Mart,(SPLIT INTO 2) ,,0,-10.5,Not cleared
Checking,2026-03-02,Mart,(SPLIT 1 OF 2) soap #trip,Home,-3.5,0,Not cleared
Checking,2026-03-02,Mart,(SPLIT 2 OF 2) order#7,Food,-7,0,Not cleared`);
    expect(app).toBe("Actual");
    expect(rows).toMatchObject([
      { amountMinor: -5000, isTransfer: true },
      { amountMinor: 5000, isTransfer: true },
      {
        amountMinor: -350,
        isTransfer: false,
        merchant: "Mart",
        tags: ["trip"],
        userNote: "soap #trip",
        splitId: 5,
      },
      { amountMinor: -700, category: "Food", splitId: 5 },
    ]);
    expect(rows[3]?.tags).toBeUndefined();
    expect(skipped).toMatchObject([{ line: 4 }]);
  });

  it("takes no amounts from Actual's column for splits", () => {
    const file = `Account,Date,Payee,Notes,Category,Amount,Split_Amount,Cleared
Visa,2026-03-01,Deli,,Food,-4.5,0,Cleared\nVisa,2026-03-02,Mart,,Food,,0,Cleared`;
    expect(figures(file)).toEqual(["2026-03-01 -4.50"]);
  });

  it("takes no bank's file for one", () => {
    const { app, rows } = read(
      "Date,Merchant,Category,Account,Notes,Amount\n2026-03-02,Deli,Transfer,Visa,Soup,-4.00",
    );
    expect([app, rows[0]?.isTransfer, rows[0]?.merchant]).toEqual([undefined, undefined, undefined]);
  });
});

describe("a file's own category", () => {
  const factsOf = (file: string) => {
    const [row] = read(file).rows;
    return [row?.category, row?.categoryGroup, row?.merchantCode].join();
  };

  it.each([
    ["Category,Type", "Groceries,Sale", "Groceries,,"],
    ["Catégorie,Sous catégorie", "Loisirs,Cinéma", "Cinéma,Loisirs,"],
    ["Category,Subcategory", "Home,", "Home,,"],
    ["Merchant Category Code,Category", "5411,Food", "Food,,5411"],
    ["MCC,Type", "742,Sale", ",,0742"],
    ["Merchant Category,Type", "5812,Sale", ",,5812"],
    ["SIC,Type", "0000,Sale", ",,"],
    ["Category,Code", "Debit,5411", ",,"],
    ["Category split,Merchant ID", "Food:-4.00,5411", ",,"],
  ])("under %s is taken from %s as %s", (headings, cells, facts) => {
    expect(factsOf(`Date,Description,Amount,${headings}\n2026-03-02,Deli,-4.00,${cells}`)).toBe(facts);
  });

  it("comes from OFX and QIF too, where an account is none", () => {
    expect(factsOf(ofx("<DTPOSTED>20260302<TRNAMT>-4.00<SIC>5812<NAME>Deli"))).toBe(",,5812");
    const qif = (category: string) => `!Type:Bank\nD2026-03-02\nT-4.00\nPDeli\nL${category}\n^`;
    expect([qif("Food:Lunch"), qif("[Savings]")].map(factsOf)).toEqual(["Food:Lunch,,", ",,"]);
  });
});
