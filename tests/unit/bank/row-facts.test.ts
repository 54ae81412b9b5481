import { describe, expect, it } from "vitest";
import type { StatementAnswers } from "@/lib/readers/statement/answers";
import { readStatement } from "@/lib/readers/statement/read-statement";
import { camt, csv, ofx, read } from "./support";

const holdsIn = (file: string) =>
  read(file).rows.flatMap(({ isPending, amountMinor }) => (isPending ? amountMinor : []));
const BOOKED = "2026-05-12,Deli,-5.00,95.00\n2026-05-11,Kiosk,-4.00,100.00";

describe("holds", () => {
  it.each([
    ["no balance at the newer end", `Date,Payee,Amount,Balance\n2026-05-13,Zorp,-7.00,\n${BOOKED}`],
    ["no date and no balance", `Date,Payee,Amount,Balance\n,Zorp,-7.00,\n${BOOKED}`],
    ["a word in place of the date", `Date,Payee,Amount,Balance\n${BOOKED}\nReserverat,Zorp,-7.00,`],
    ["no booking date", "Date,Posted,Payee,Amount\n2026-05-11,2026-05-12,Deli,-5.00\n2026-05-11,,Zorp,-7.00"],
    ["a placeholder for a name", csv("2026-05-11,Deli,-5.00", "2026-05-11,Katevaraus,-7.00")],
    [
      "dashes, with no header",
      "KORT;2026-05-13;-;-7,00;-\nDELI;2026-05-12;2026-05-12;-5,00;95,00\nKIOSK;2026-05-11;2026-05-11;-4,00;100,00",
    ],
  ])("finds one with %s", (_, file) => {
    expect(holdsIn(file)).toEqual([-700]);
    expect(read(file).skipped).toEqual([]);
  });

  it.each([
    [
      "a balance for each day",
      `Date,Payee,Amount,Balance\n2026-05-12,Zorp,-7.00,\n2026-05-12,Deli,-5.00,95.00\n2026-05-11,Bar,-1.00,\n2026-05-11,Kiosk,-4.00,107.00`,
    ],
    ["no balance at the older end", `Date,Payee,Amount,Balance\n${BOOKED}\n2026-05-01,Zorp,-7.00,`],
    [
      "no value date",
      "Date,Value date,Payee,Amount\n2026-05-13,,Zorp,-7.00\n2026-05-11,2026-05-12,Deli,-5.00",
    ],
    [
      "such words in a name",
      csv("2026-05-11,Hold Fast Tattoo,-5.00", "2026-05-11,PURCHASE AUTHORIZED ON 05/10 RESERVED,-7.00"),
    ],
  ])("finds none in %s", (_, file) => expect(holdsIn(file)).toEqual([]));

  it("gives an undated one the file's latest day", () => {
    expect(read(`Date,Payee,Amount,Balance\n${BOOKED}\nPending,Zorp,-7.00,`).rows[2]).toMatchObject({
      date: "2026-05-12",
      isUndated: true,
    });
  });
});

it("hands on a reverted row, signed as the others are", () => {
  const { rows, voided } = read(
    "Date,Payee,Amount,State\n2026-05-11,Deli,5.00,Completed\n2026-05-12,Taxi,7.00,Reverted",
    { spending: "positive" },
  );
  expect([rows, voided]).toMatchObject([
    [{ amountMinor: -500 }],
    [{ amountMinor: -700, description: "Taxi" }],
  ]);
});

it("keeps the text of a row that it cannot read", () => {
  const { skipped } = read(csv("2026-05-11,Deli,#REF!", ...Array(12).fill("2026-05-11,Kiosk,-4.00")));
  expect(skipped).toMatchObject([{ isUnreadable: true, text: "2026-05-11, Deli, #REF!" }]);
});

it.each([
  ["Period: 01/05/2026 - 31/05/2026", true],
  ["From:,1 May 2026\nTo:,31 May 2026", true],
  ["May 1 to May 31 2026", true],
  ["Opened 1 May 2026\nPrinted 31 May 2026", false],
  ["Period: 01/01/2026 - 31/01/2026", false],
])("takes the period from %j: %s", (title, isTaken) => {
  expect(read(`${title}\n${csv("14/05/2026,Kiosk,-4.00")}`).period).toEqual(
    isTaken ? { from: "2026-05-01", until: "2026-05-31" } : undefined,
  );
});

it("tells which remembered answers decided the reading", () => {
  const earlier: StatementAnswers = { dateOrder: "day-first", spending: "negative", decimalMark: "point" };
  const recalled = (row: string) => readStatement(Buffer.from(csv(row)), { recall: () => earlier }).recalled;
  expect(recalled("03/04/2026,Zorp,4.00")).toEqual({ dateOrder: "day-first", spending: "negative" });
  expect(recalled("23/04/2026,Zorp,-4.00")).toBeUndefined();
});

describe("OFX", () => {
  const entry = (id: number, amount: string, more = "") =>
    `<DTPOSTED>20260511<TRNAMT>${amount}<FITID>${id}<NAME>Deli${more}`;

  it.each([
    ["<CORRECTFITID>1<CORRECTACTION>REPLACE", [-100, -600], [-500]],
    ["<CORRECTFITID>1<CORRECTACTION>DELETE", [-100], [-500]],
    ["<CORRECTFITID>77<CORRECTACTION>DELETE", [-100, -500], [-600]],
    ["<CORRECTFITID>1", [-100, -500, -600], []],
  ])("follows %s", (correction, kept, voided) => {
    const statement = read(ofx(entry(9, "-1"), entry(1, "-5"), entry(2, "-6", correction)));
    expect(
      [statement.rows, statement.voided].map((rows) => rows?.map(({ amountMinor }) => amountMinor)),
    ).toEqual([kept, voided]);
  });

  it("gives its period, and the memo apart", () => {
    const file = ofx(entry(1, "-5", "<MEMO>Lunch")).replace(
      "<BANKTRANLIST>",
      "$&<DTSTART>20260501<DTEND>20260531",
    );
    expect(read(file)).toMatchObject({
      period: { from: "2026-05-01", until: "2026-05-31" },
      rows: [{ description: "Deli", payee: "Deli", note: "Lunch" }],
    });
  });
});

describe("CAMT", () => {
  const entry = (way: string, rest: string, details = "") =>
    `<Amt Ccy="EUR">9.00</Amt><CdtDbtInd>${way}</CdtDbtInd>${rest}<NtryDtls><TxDtls>${details}</TxDtls></NtryDtls>`;
  const booked = "<BookgDt><Dt>2026-05-11</Dt></BookgDt>";
  const parties = (more = "") =>
    `<RltdPties><Dbtr><Nm>Ada</Nm></Dbtr><Cdtr><Nm>Nordbank</Nm></Cdtr>${more}</RltdPties>`;

  it("names the shop behind a card payment, and the creditor of a returned debit", () => {
    const { rows } = read(
      camt(
        entry("DBIT", booked, parties("<UltmtCdtr><Nm>Blumen Kranz</Nm></UltmtCdtr>")),
        entry("CRDT", booked, `${parties()}<RtrInf><Rsn><Cd>MD06</Cd></Rsn></RtrInf>`),
      ),
    );
    expect(rows).toMatchObject([
      { payee: "Blumen Kranz", description: "Blumen Kranz Nordbank" },
      { payee: "Nordbank", amountMinor: 900 },
    ]);
  });

  it("reads a hold with no date, and leaves out what is only planned", () => {
    const planned = entry("DBIT", "<Sts>FUTR</Sts><ValDt><Dt>2026-06-01</Dt></ValDt>");
    const period =
      "<FrToDt><FrDtTm>2026-05-01T00:00:00</FrDtTm><ToDtTm>2026-05-12T23:59:59</ToDtTm></FrToDt>";
    const file = camt(entry("DBIT", booked), entry("DBIT", "<Sts>PDNG</Sts>"), planned).replace(
      "<Stmt>",
      `$&${period}`,
    );
    expect(read(file)).toMatchObject({
      period: { from: "2026-05-01", until: "2026-05-12" },
      rows: [{ isPending: false }, { date: "2026-05-11", isPending: true, isUndated: true }],
      skipped: [{ line: 3, reason: expect.stringContaining("planned") }],
    });
  });
});
