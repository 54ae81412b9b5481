import { describe, expect, it } from "vitest";
import { readStatement } from "@/lib/readers/statement/read-statement";
import { csv, figures, questionOf, read, refusal } from "./support";

describe("date order", () => {
  const doubtful = csv("03/04/2026,Kiosk,-4.00", "05/04/2026,Deli,-5.00");

  it("asks, with a preview and the flag, when nothing tells", () => {
    expect(refusal(doubtful)).toMatchObject({
      code: "ambiguous",
      message: expect.stringContaining("--date-order"),
    });
    expect(questionOf(doubtful).choices).toMatchObject([
      { answers: { dateOrder: "day-first" }, preview: [{ date: "2026-04-03" }, { date: "2026-04-05" }] },
      { answers: { dateOrder: "month-first" }, preview: [{ date: "2026-03-04" }, { date: "2026-05-04" }] },
    ]);
    expect(figures(doubtful, { dateOrder: "month-first" })[0]).toBe("2026-03-04 -4.00");
  });

  it("believes the file over an answer that cannot be right", () => {
    expect(figures(csv("25/04/2026,Kiosk,-4.00"), { dateOrder: "month-first" })).toEqual([
      "2026-04-25 -4.00",
    ]);
  });

  it.each([
    ["the heading", "Date (MM/DD/YYYY),Payee,Amount\n03/04/2026,Kiosk,-4", "2026-03-04"],
    ["the posting date", "Date,Posted,Payee,Amount\n03/04/2026,04/04/2026,Kiosk,-4", "2026-04-03"],
    ["a title row", `Period 03/01/2026 to 03/31/2026\n${csv("03/04/2026,Kiosk,-4")}`, "2026-03-04"],
    ["a description", csv("03/04/2026,POS 31MAR KIOSK,-4"), "2026-04-03"],
    ["the shop's country", csv("03/04/2026,AMZN Mktp US*2K81Z0QX4,-4"), "2026-03-04"],
    ["the currency", csv("03/04/2026,Kiosk,-£4"), "2026-04-03"],
    [
      "the rows' order",
      csv(...["01/09", "02/03", "02/11", "03/02", "04/01"].map((day) => `${day}/26,Kiosk,-4`)),
      "2026-01-09",
    ],
    [
      "years that would scatter",
      csv("26/03/14,Kiosk,-4", "26/03/17,Deli,-5", "26/03/21,Bar,-6"),
      "2026-03-14",
    ],
    [
      "three shops within days",
      csv("06/02/2026,Kiosk,-4", "06/05/2026,Deli,-5", "06/09/2026,Bar,-6"),
      "2026-06-02",
    ],
    ["a spreadsheet's day number", csv("46083,Kiosk,-4"), "2026-03-02"],
    ["a date saved as a number", csv("2.0260302E+07,Kiosk,-4"), "2026-03-02"],
    ["a month's name", csv("2 de março de 2026,Kiosk,-4"), "2026-03-02"],
    ["a timestamp", csv("20260302120000[0:GMT],Kiosk,-4"), "2026-03-02"],
  ])("tells from %s", (_, file, date) => {
    expect(read(file).rows[0]?.date).toBe(date);
  });

  it.each([
    [
      "rent on the first of each month",
      csv(...[1, 2, 3, 4, 5, 6, 7].map((month) => `${month}/1/2026,Rent,-900`)),
    ],
    ["euros on dates that look American", csv("03/01/2026,Kiosk,-€4", "03/02/2026,Deli,-€5")],
  ])("still asks about %s", (_, file) => {
    expect(questionOf(file).topic).toBe("dateOrder");
  });
});

describe("amounts", () => {
  it.each([
    ["-110.7 €", "-110.70"],
    ["(1,234.50)", "-1234.50"],
    ["1.234,50-", "-1234.50"],
    ["−1 234,5", "-1234.50"],
    ["CHF -1'234.50", "-1234.50"],
    ["$12.00 DR", "-12.00"],
    ["-45,-", "-45.00"],
    ["-1,200", "-1200.00"],
    ["-1.2345E+3", "-1234.50"],
  ])("reads %s", (written, amount) => {
    expect(figures(csv(`2026-03-02,Kiosk,"${written}"`))).toEqual([`2026-03-02 ${amount}`]);
  });

  it("reads 3.000 by the other rows, by the currency, or else asks", () => {
    const alone = csv("2026-03-02,Kiosk,-3.000");
    expect(figures(csv("2026-03-02,Kiosk,-3.000", '2026-03-03,Deli,"-4,50"'))[0]).toBe("2026-03-02 -3000.00");
    expect(figures(csv("2026-03-02,Kiosk,-3.000 KWD"))).toEqual(["2026-03-02 -3.000"]);
    expect(questionOf(alone).topic).toBe("decimalMark");
    expect(figures(alone, { decimalMark: "comma" })).toEqual(["2026-03-02 -3000.00"]);
  });

  it("takes a negative among positive debits as a reversal", () => {
    const file = "Date,Payee,Debit,Credit\n2026-03-01,A,5,\n2026-03-02,B,6,\n2026-03-03,A,-5,";
    expect(figures(file)).toEqual(["2026-03-01 -5.00", "2026-03-02 -6.00", "2026-03-03 5.00"]);
  });

  it("counts a row that has only a fee once", () => {
    const { rows } = read(
      "Date,Payee,Money In,Money Out,Fee,Balance\n2026-03-01,Deli,,-9,,91\n2026-03-02,Monthly,,,-7,84\n2026-03-03,ATM,,-50,-2,32",
    );
    expect(rows.map(({ amountMinor, feeMinor }) => [amountMinor, feeMinor])).toEqual([
      [-900, undefined],
      [-700, undefined],
      [-5000, 200],
    ]);
  });

  it("finds a fee on top of the amount from the balance, and a foreign price", () => {
    const { rows } = read(`Date,Payee,Amount,Fee,Currency,Local amount,Local currency,Balance
2026-03-01,Deli,-10.00,0,GBP,-10.00,GBP,90.00
2026-03-02,Ramen Ya,-8.00,0.40,GBP,1500,JPY,81.60`);
    expect(rows[0]).toMatchObject({ original: null });
    expect(rows[1]).toMatchObject({
      amountMinor: -800,
      feeMinor: 40,
      original: { minor: -1500, currency: "JPY" },
    });
  });
});

describe("which sign is spending", () => {
  const doubtful = csv("2026-03-02,Zorp,40.00");

  it.each([
    ["one unknown name", doubtful],
    ["one shop beside a negative row", csv("2026-03-02,Zorp Books,4.00", "2026-03-03,Blip,-90.00")],
    ["one row each way", csv("2026-03-02,Zorp,40.00", "2026-03-03,Blip,-9.00")],
    [
      "pay among rows without signs",
      csv("2026-03-01,Salary,900", "2026-03-02,Coffee,4", "2026-03-03,Zorp,9"),
    ],
    [
      "many unknown names beside a balance",
      `Date,Payee,Amount,Balance\n${[1, 2, 3, 4, 5, 6].map((n) => `2026-03-0${n},Zorp,5,${n * 5}`).join("\n")}`,
    ],
  ])("asks about %s", (_, file) => {
    expect(questionOf(file).topic).toBe("spending");
  });

  it("takes the answer", () => {
    expect(figures(doubtful, { spending: "positive" })).toEqual(["2026-03-02 -40.00"]);
    expect(figures(doubtful, { spending: "negative" })).toEqual(["2026-03-02 40.00"]);
  });

  it("asks again when a typed list changes its signs", () => {
    const file = Buffer.from(csv("2026-03-02,Zorp,-40.00"));
    expect(() => readStatement(file, { recall: () => ({ spending: "positive" }) })).toThrow("--spending");
  });

  it("follows the account's earlier files, unless this one clearly differs", () => {
    const afterNegative = (file: string) =>
      readStatement(Buffer.from(file), { recall: () => ({ spending: "negative" }) }).rows[0]?.amountMinor;
    expect(afterNegative(csv("2026-03-02,BEST BUY,40.00"))).toBe(4000);
    expect(
      afterNegative(
        csv("2026-03-02,BEST BUY,40.00", "2026-03-03,LYFT,9", "2026-03-04,PAYMENT THANK YOU,-70"),
      ),
    ).toBe(-4000);
    expect(afterNegative(csv("2026-03-02,ZORP,40.00", "2026-03-04,PAYMENT THANK YOU,-70"))).toBe(-4000);
  });
});

describe("rows that are not transactions", () => {
  it("reports each with its line and reason", () => {
    const good = Array.from({ length: 20 }, () => "2026-03-02,Kiosk,-4.00,Completed");
    const { rows, skipped } = read(
      [
        "Date,Description,Amount,Status",
        "2026-03-01,Opening balance,100.00,",
        "2026-03-02,Deli,-9.00,Declined",
        "2026-02-30,Deli,-9.00,Completed",
        "2026-03-02,Deli,#REF!,Completed",
        "2026-03-03,Taxi,-7.00,Pending",
        ...good,
        ",Total,-87.00,",
      ].join("\n"),
    );
    expect(rows).toHaveLength(21);
    expect(rows.filter(({ isPending }) => isPending)).toMatchObject([{ description: "Taxi" }]);
    expect(skipped.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
      "2 It is a balance, not a transaction.",
      '3 Its status is "Declined".',
      '4 "2026-02-30" is not a date.',
      '5 "#REF!" is not an amount.',
      "27 It is a total or a balance, not a transaction.",
    ]);
  });
});

it("takes a row's currency from the column that its amount is in", () => {
  const { rows } = read(
    "Date,Description,CAD$,USD$\n2026-03-13,LOBLAWS,-64.20,\n2026-03-16,MONTHLY FEE,,-3.00",
  );
  expect(rows).toMatchObject([
    { amountMinor: -6420, currency: "CAD", original: null },
    { amountMinor: -300, currency: "USD", original: null },
  ]);
});

it.each([
  [
    "the title",
    "Kontoinhaber:;Roth, Ida\nDatum;Empfänger;Betrag\n02.03.2026;IDA ROTH;-300,00\n03.03.2026;Jan Roth;-20,00",
  ],
  [
    "a payer column",
    "Datum;Auftraggeber;Empfänger;Betrag\n02.03.2026;Ida Roth;Ida Roth;-300,00\n03.03.2026;Ida Roth;Jan Roth;-20,00",
  ],
])("marks a payment to the holder whom %s names", (_, file) => {
  expect(read(file).rows.map(({ bankLabel }) => bankLabel)).toEqual(["Own account", null]);
});

it("sets one bad row of a short file aside, but refuses a file with more", () => {
  const rows = ["2026-03-02,Kiosk,-4.00", "2026-03-03,Deli,-5.00", "2026-03-04,Rent,-1.2x0"];
  expect(read(csv(...rows)).skipped).toMatchObject([{ line: 4, isUnreadable: true }]);
  expect(refusal(csv(...rows, "2026-03-05,Taxi,?")).message).toContain("2 rows cannot be read");
});

it("takes a reversed row for a released hold, unless another row pays it back", () => {
  const file = (...rows: string[]) =>
    [
      "Date,Description,Amount,Status",
      "2026-03-02,Kiosk,-4.00,Posted",
      "2026-03-03,Hotel,-90.00,Reversed",
      ...rows,
    ].join("\n");
  expect(figures(file())).toEqual(["2026-03-02 -4.00"]);
  expect(figures(file("2026-03-04,Hotel refund,90.00,Posted"))).toHaveLength(3);
});

it("does not take pay from shops for a card's purchases", () => {
  const rows = [
    "2026-03-02,COSTCO WHSE #0144,-86.20",
    "2026-03-06,COSTCO WHOLESALE DIR DEP,712.44",
    "2026-03-20,HOME DEPOT DES:PR,455.00",
  ];
  expect(figures(csv(...rows))[0]).toBe("2026-03-02 -86.20");
});

describe("one export pasted below another", () => {
  const header = "Date,Description,Amount,Balance";
  const [first, second] = ["2026-03-02,Kiosk,-4.00,96.00", "2026-03-02,Kiosk,-4.00,92.00"];

  it("has a row once that both hold with one balance", () => {
    const file = [header, first, second, header, second, "2026-03-05,Deli,-5.00,87.00"].join("\n");
    expect(figures(file)).toEqual(["2026-03-02 -4.00", "2026-03-02 -4.00", "2026-03-05 -5.00"]);
    expect(read(file).skipped).toMatchObject([{ line: 5 }]);
  });

  it("keeps equal rows that no balance shows to be one", () => {
    expect(figures([header, first, header, second].join("\n"))).toHaveLength(2);
    expect(figures([header, first, first].join("\n"))).toHaveLength(2);
    const page = csv("2026-03-02,Kiosk,-4.00");
    expect(figures(`${page}\n${page}`)).toHaveLength(2);
  });
});

it("names the card only when all rows are of one", () => {
  const file = (other: string) =>
    `Date,Card No.,Description,Debit,Credit\n2026-03-02,4410,Kiosk,4.00,\n2026-03-03,${other},Deli,5.00,`;
  expect(read(file("4410")).card).toBe("Account ending 4410");
  expect(read(file("9077")).card).toBeUndefined();
});
