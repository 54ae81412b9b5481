import { constants, deflateRawSync } from "node:zlib";
import { Zip, ZipPassThrough } from "fflate";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { MAX_ROWS, MAX_UNZIPPED_BYTES } from "@/lib/readers/statement/limits";
import { isStatement } from "@/lib/readers/statement/read-statement";
import { asWorkbook } from "@/tests/unit/bank/support";
import { camt, csv, figures, ofx, read, refusal, workbook, xlsx } from "./support";

/** The zip format's number for its usual compression. */
const DEFLATE = 8;

describe("OFX", () => {
  it("reads SGML, keeping the day as written and rows that share an id", () => {
    const { rows } = read(
      ofx(
        "<TRNTYPE>DEBIT<DTPOSTED>20260302235900.000[-8:PST]<DTUSER>20260301<TRNAMT>-12,5<FITID>1<NAME>B&Q &amp; Co<MEMO>771",
        "<TRNTYPE>POS<DTPOSTED>20260303<TRNAMT>-.40<FITID>1<NAME>POS PURCHASE<MEMO>KIOSK 0.35 EUR",
      ),
    );
    expect(rows).toMatchObject([
      {
        date: "2026-03-02",
        otherDate: "2026-03-01",
        amountMinor: -1250,
        description: "B&Q & Co",
        bankLabel: "DEBIT",
      },
      {
        amountMinor: -40,
        description: "POS PURCHASE KIOSK 0.35 EUR",
        original: { minor: -35, currency: "EUR" },
      },
    ]);
    expect(rows[0]?.account).toBe("Account ending 4821");
  });

  it.each([
    ["left off", "5.00", "9.00"],
    ["reversed", "5.00", "-9.00"],
  ])("mends signs that were %s", (_, debit, credit) => {
    const file = ofx(
      `<TRNTYPE>DEBIT<DTPOSTED>20260302<TRNAMT>${debit}`,
      `<TRNTYPE>CREDIT<DTPOSTED>20260303<TRNAMT>${credit}`,
    );
    expect(figures(file)).toEqual(["2026-03-02 -5.00", "2026-03-03 9.00"]);
  });

  it("refuses a download that was cut off", () => {
    const whole = ofx("<DTPOSTED>20260302<TRNAMT>-125.00");
    expect(refusal(whole.slice(0, whole.indexOf("5.00"))).message).toContain("stops before its end");
  });
});

describe("CAMT", () => {
  it("reads the entry's own amount, the other party, its status and the foreign price", () => {
    const { rows } = read(
      camt(`<Amt Ccy="EUR">9.10</Amt><CdtDbtInd>DBIT</CdtDbtInd><Sts><Cd>PDNG</Cd></Sts><ValDt><Dt>2026-03-02</Dt></ValDt>
        <NtryDtls><TxDtls><AmtDtls><InstdAmt><Amt Ccy="USD">10.00</Amt></InstdAmt></AmtDtls>
        <RltdPties><Dbtr><Pty><Nm>Ada</Nm></Pty></Dbtr><Cdtr><Pty><Nm>Kite Supply</Nm></Pty></Cdtr></RltdPties>
        <RmtInf><Ustrd>Order</Ustrd><Ustrd>77</Ustrd></RmtInf></TxDtls></NtryDtls>`),
    );
    expect(rows).toMatchObject([
      {
        date: "2026-03-02",
        amountMinor: -910,
        currency: "EUR",
        description: "Kite Supply Order 77",
        isPending: true,
        original: { minor: -1000, currency: "USD" },
        account: "Account ending 7788",
      },
    ]);
  });

  it("refuses endless nesting", () => {
    expect(refusal(camt("<a>".repeat(100_000))).message).toContain("nests");
  });
});

describe("QIF", () => {
  it("reads accounts and Quicken's dates, and passes over splits and category lists", () => {
    const { rows } = read(`!Type:Cat\nNFood\nDThings to eat\n^\n!Account\nNVisa\nTCCard\n^\n!Type:CCard
D3/ 2'26\nT-1,030.00\nPHardware Barn\nSTools\n$-1,000.00\nSPaint\n$-30.00\n^\nD3/14' 6\nU25.00\nMRebate`);
    expect(rows).toMatchObject([
      { date: "2026-03-02", amountMinor: -103000, description: "Hardware Barn", account: "Visa" },
      { date: "2006-03-14", amountMinor: 2500, description: "Rebate" },
    ]);
  });
});

describe("xlsx", () => {
  const row = `<row r="3"><c r="A3" s="1"><v>46083.75</v></c><c r="B3" t="inlineStr"><is><t>Kiosk</t></is></c>
    <c r="D3" s="2"><v>-19.989999999999998</v></c></row>`;

  it("reads date cells, sparse rows and floating-point noise", () => {
    expect(read(xlsx(row)).rows).toMatchObject([
      { date: "2026-03-02", amountMinor: -1999, description: "Kiosk" },
    ]);
  });

  it("counts days from 1904 where the workbook says so", () => {
    const file = xlsx(row, { "xl/workbook.xml": workbook('<workbookPr date1904="1"/>') });
    expect(figures(file)).toEqual(["2030-03-03 -19.99"]);
  });

  it("stops unpacking a file that expands hugely", () => {
    // Each block stands alone, so one is packed once and repeated.
    const block = deflateRawSync(Buffer.alloc(MAX_UNZIPPED_BYTES / 16), {
      finishFlush: constants.Z_FULL_FLUSH,
    });
    const chunks: Uint8Array[] = [];
    const sheet = Object.assign(new ZipPassThrough("xl/worksheets/sheet1.xml"), { compression: DEFLATE });
    const zip = new Zip((_, chunk) => chunks.push(chunk));
    zip.add(sheet);
    for (let count = 0; count <= 16; count++) sheet.push(block, count === 16);
    zip.end();
    expect(refusal(asWorkbook(Buffer.concat(chunks))).message).toContain("expands to over");
  });

  it("refuses a small file that would take long to read", () => {
    expect(refusal(xlsx("<row/>".repeat(2_000_000))).message).toContain("expands to over 9 MB");
  });

  it("refuses half a workbook", () => {
    const whole = xlsx(row);
    expect(refusal(whole.subarray(0, whole.length / 2)).code).toBe("unreadable");
  });
});

describe("other files", () => {
  const text = "Datum;Empfänger;Betrag\n02.03.2026;Bäckerei;-3,20\n";

  it.each([
    ["UTF-16 with a mark", iconv.encode(text, "utf-16le", { addBOM: true })],
    ["UTF-16 without one", iconv.encode(text, "utf-16be")],
    ["Windows-1252", iconv.encode(text, "windows-1252")],
    ["each line as one quoted cell", Buffer.from(text.replace(/.+/g, '"$&",,'))],
    [
      "a web page named .xls",
      Buffer.from(`<table>${text.replace(/^/gm, "<tr><td>").replaceAll(";", "<td>")}</table>`),
    ],
  ])("reads %s", (_, bytes) => {
    expect(read(bytes).rows).toMatchObject([
      { date: "2026-03-02", amountMinor: -320, description: "Bäckerei" },
    ]);
  });

  it.each([
    ["", "empty"],
    ["Dear Ada,\nthanks for your order.", "does not look like a bank export"],
    [csv(), "no transactions"],
    [csv("Mar 2,Kiosk,-4.00"), "a day, a month and a year"],
    [csv('2026-03-02,"Kiosk,-4.00', "2026-03-03,Deli,-5.00"), "never closed"],
    [csv('2026-03-02,"Kiosk,-4.00', "2026-03-03,Deli,-5.00", '2026-03-04,Pipe 3",-6.00'), "never closed"],
    [csv("2026-03-02,Rent,-1,200.00"), "more cells than the header"],
    ["Date,Amount,Payee\n2026-03-02,-1,200.00,Rent", "more cells than the header"],
    [csv("2026-03-02,Kiosk,-4,50", "2026-03-03,Deli,-5,25"), "more cells than the header"],
    [csv("13/03/2026,Kiosk,-4.00", "03/14/2026,Deli,-5.00"), "mixes day-first"],
    ["2026-03-02,Kiosk,4.00,7.50\n2026-03-03,Deli,5.00,1.25", "which column holds the amounts"],
  ])("refuses %j and names the cause", (file, cause) => {
    expect(refusal(file)).toMatchObject({ code: "unreadable", message: expect.stringContaining(cause) });
  });

  it("refuses more rows than the limit", () => {
    expect(refusal(csv("x\n".repeat(MAX_ROWS))).code).toBe("too_large");
  });

  const wide = (width: number, cell: (text: string) => string) =>
    [
      ["Date", "Description", "Amount"],
      ["2026-03-22", "Bakery", "-4.50"],
    ].map(([date, text, amount]) => [date, text, ...Array(width - 3).fill(""), amount].map(cell));
  const inCsv = (width: number) => wide(width, String).join("\n");
  const inHtml = (width: number) =>
    `<table>${wide(width, (text) => `<td>${text}</td>`).map((cells) => `<tr>${cells.join("")}</tr>`)}</table>`;
  const inXlsx = (width: number) => {
    const rows = wide(width, (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`);
    const sheet = rows.map((cells) => `<row>${cells.join("")}</row>`).join("");
    return xlsx("", { "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${sheet}</sheetData></worksheet>` });
  };

  it.each([inCsv, inHtml, inXlsx])("reads 200 columns, and names the limit at 201 (%#)", (file) => {
    expect(figures(file(200))).toEqual(["2026-03-22 -4.50"]);
    expect(refusal(file(201)).message).toContain("more than 200 columns");
  });

  it("takes no empty padding for columns", () => {
    expect(figures(inCsv(3).replace(/$/gm, ",".repeat(1000)))).toEqual(["2026-03-22 -4.50"]);
  });

  it("counts cells before it parses them", () => {
    // Parsing would stop at the stray quotation marks, long before the last cell.
    const rows = [
      '2026-03-22,"Bakery,-4.50',
      '2026-03-23,Kiosk,-1.00,x"',
      `${"1,".repeat(199)}1\n`.repeat(50_001),
    ];
    expect(refusal(csv(...rows)).message).toContain("more than 10,000,000 cells");
  });

  it.each([
    ["export.txt", text, true],
    ["download", ofx(), true],
    ["broken.csv", "", true],
    ["receipt.txt", "Thanks for your order\nDate: 2026-03-02\nLatte, 4.50\nTotal, 4.50", false],
    ["message", `From: a@example.com\nSubject: Export\n\n${text}`, false],
  ])("tells whether %s is a bank file", (name, content, expected) => {
    expect(isStatement(Buffer.from(content), name)).toBe(expected);
  });
});

it.each([
  "BÄCKEREI MÜLLER",
  "PADARIA SÃO JOÃO",
  "ÅHLÉNS CITY",
  "FØTEX KØBENHAVN",
  "CRÊPERIE ŒUF D'OR",
  "EL NIÑO BAR",
])("reads %s in a Windows-1252 file that is otherwise ASCII", (name) => {
  const file = iconv.encode(csv(`2026-03-02,${name},-4.00`, "2026-03-03,KIOSK,-5.00"), "windows-1252");
  expect(read(file).rows[0].description).toBe(name);
});
