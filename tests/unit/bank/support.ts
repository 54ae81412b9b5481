import { strToU8, zipSync } from "fflate";
import { type AppError, isAppError } from "@/lib/base/errors";
import { type StatementAnswers, statementQuestionSchema } from "@/lib/readers/statement/answers";
import { readStatement } from "@/lib/readers/statement/read-statement";
import { rowJson } from "@/lib/readers/statement/statement-json";

type File = string | Uint8Array;

const workbooks = new Set<File>();

/** Has `read` take these bytes as a workbook, which in the product `kindOfFile` decides. */
export function asWorkbook(bytes: Uint8Array): Uint8Array {
  workbooks.add(bytes);
  return bytes;
}

export const read = (file: File, answers?: StatementAnswers) =>
  readStatement(typeof file === "string" ? Buffer.from(file) : file, {
    ...answers,
    isWorkbook: workbooks.has(file),
  });

/** Each row as "date amount". */
export const figures = (file: File, answers?: StatementAnswers): string[] =>
  read(file, answers)
    .rows.map(rowJson)
    .map(({ date, amount }) => `${date} ${amount}`);

export function refusal(file: File, answers?: StatementAnswers): AppError {
  try {
    read(file, answers);
  } catch (error) {
    if (isAppError(error)) return error;
    throw error;
  }
  throw new Error("The file was read without complaint");
}

export const questionOf = (file: File, answers?: StatementAnswers) =>
  statementQuestionSchema.parse(refusal(file, answers).details?.question);

export const csv = (...rows: string[]): string => ["Date,Description,Amount", ...rows].join("\n");

export const ofx = (...entries: string[]): string =>
  `OFXHEADER:100\nDATA:OFXSGML\n\n<OFX><BANKMSGSRSV1><STMTTRNRS><STMTRS><CURDEF>USD
<BANKACCTFROM><ACCTID>00004821</BANKACCTFROM><BANKTRANLIST>
${entries.map((entry) => `<STMTTRN>${entry}</STMTTRN>`).join("\n")}
</BANKTRANLIST></STMTRS></STMTTRNRS></BANKMSGSRSV1></OFX>`;

export const camt = (...entries: string[]): string =>
  `<?xml version="1.0"?><c:Document xmlns:c="urn:iso:std:iso:20022:tech:xsd:camt.053.001.08"><c:BkToCstmrStmt><Stmt>
<Acct><Id><IBAN>NL00BANK0000007788</IBAN></Id></Acct><Bal><Amt Ccy="EUR">99.00</Amt></Bal>
${entries.map((entry) => `<Ntry>${entry}</Ntry>`).join("\n")}</Stmt></c:BkToCstmrStmt></c:Document>`;

const part = (name: string, type = name) =>
  `<Override PartName="/xl/${name}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;

export const workbook = (properties = "") =>
  `<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">${properties}<sheets><sheet name="Rows" sheetId="1"/></sheets></workbook>`;

/** Style 1 shows a date, and style 2 an amount whose format has a "d" in quotes. */
export function xlsx(rows: string, parts: Record<string, string> = {}): Uint8Array {
  const files = {
    "[Content_Types].xml": `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
      ${part("workbook", "sheet.main")}${part("styles")}${part("sharedStrings")}</Types>`,
    "xl/workbook.xml": workbook(),
    "xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.00 &quot;USD&quot;"/></numFmts>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></styleSheet>`,
    "xl/sharedStrings.xml": `<sst><si><t>Date</t></si><si><r><t>Pay</t></r><r><t>ee</t></r></si><si><t>Amount</t></si></sst>`,
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>
      <row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="s"><v>1</v></c><c r="D1" t="s"><v>2</v></c></row>
      ${rows}</sheetData></worksheet>`,
    ...parts,
  };
  return asWorkbook(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))),
  );
}
