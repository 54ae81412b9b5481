import { type BookType, CFB, utils, write } from "@e965/xlsx";
import { describe, expect, it } from "vitest";
import { asWorkbook, figures, read, refusal, xlsx } from "./support";

function xls(rows: unknown[][], bookType: BookType = "biff8"): Buffer {
  const book = utils.book_new();
  utils.book_append_sheet(book, utils.aoa_to_sheet(rows), "Rows");
  return write(book, { type: "buffer", bookType });
}

const ROWS = [
  ["Movimientos de la cuenta"],
  [],
  ["Fecha", "Concepto", "Importe (EUR)", "Saldo"],
  [{ t: "n", v: 46083, z: "m/d/yy" }, "Panadería Sol", -19.99, 80.01],
  ["14/03/2026", "Nómina", 1200, 1280.01],
];
const recordsOf = (file: Buffer) => Buffer.from(CFB.find(CFB.parse(file), "Workbook").content);

function compoundFile(name: string, content: Buffer): Buffer {
  const container = CFB.utils.cfb_new();
  CFB.utils.cfb_add(container, name, content);
  return Buffer.from(CFB.write(container, { type: "buffer" }));
}

describe("a true .xls", () => {
  it.each([
    ["Excel 97", xls(ROWS)],
    // The library writes "_" for an accent in this version.
    ["Excel 95", Buffer.from(xls(ROWS, "biff5").toString("latin1").replace("r_a", "ría"), "latin1")],
    ["bare records", recordsOf(xls(ROWS))],
  ])("reads %s", (_, file) => {
    expect(read(asWorkbook(file)).rows).toMatchObject([
      { date: "2026-03-02", amountMinor: -1999, currency: "EUR", description: "Panadería Sol" },
      { date: "2026-03-14", amountMinor: 120000 },
    ]);
  });

  const records = recordsOf(xls(ROWS));
  it.each([
    ["half a file", xls(ROWS).subarray(0, 2500), "damaged or incomplete"],
    [
      "a sheet that stops early",
      compoundFile("Workbook", records.subarray(0, -200)),
      "damaged or incomplete",
    ],
    ["a password", compoundFile("EncryptedPackage", Buffer.alloc(64)), "needs a password"],
    ["a letter", compoundFile("WordDocument", Buffer.alloc(64)), "not a workbook"],
    ["201 columns", xls([...ROWS, Array(201).fill(1)]), "more than 200 columns"],
  ])("refuses %s", (_, file, cause) => {
    expect(refusal(asWorkbook(file)).message).toContain(cause);
  });
});

describe("an .xlsx from other software", () => {
  const row = (text: string) =>
    `<row r="2"><c r="A2" s="1"><v>46083</v></c><c r="B2" t="inlineStr"><is><t>${text}</t></is></c><c r="D2" s="2"><v>-450</v></c></row>`;

  it("drops escaped line ends", () => {
    expect(read(xlsx(row("Kiosk_x000D_Nord"))).rows[0]?.description).toBe("Kiosk Nord");
  });

  it("takes padding in a number's format for no date", () => {
    const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="#,##0.00\\ _R_S_D"/></numFmts>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></styleSheet>`;
    const file = xlsx(row("Salary").replace("-450", "450"), { "xl/styles.xml": styles });
    expect(figures(file, { spending: "negative" })).toEqual(["2026-03-02 450.00"]);
  });

  it("finds its texts under a name with capitals", () => {
    const file = xlsx(row("Kiosk"));
    const renamed = Buffer.from(
      Buffer.from(file).toString("latin1").replaceAll("xl/sharedStrings", "xl/SharedStrings"),
      "latin1",
    );
    expect(read(asWorkbook(renamed)).layout).toBe("amount,date,payee");
  });
});
