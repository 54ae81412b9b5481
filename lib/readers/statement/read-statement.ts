import { inMegabytes } from "@/lib/base/bytes";
import { AppError } from "@/lib/base/errors";
import { readCamt } from "./camt";
import { decodeStatement } from "./decode";
import { delimitedGrid, splitSingleColumn } from "./delimited";
import { htmlGrid } from "./html-table";
import { MAX_STATEMENT_BYTES, tooLarge } from "./limits";
import { readMt940 } from "./mt940/read-mt940";
import { readOfx } from "./ofx";
import { qifGrid } from "./qif";
import { contextOf, type ReadContext, type ReadOptions, type Statement } from "./statement";
import { readTables } from "./table/read-table";
import { isHeader, looksLikeTransaction } from "./table/sections";
import { workbookGrids } from "./workbook";

const STATEMENT_EXTENSION =
  /\.(?:csv|tsv|tab|ofx|qfx|qbo|qif|xlsx?|xlsm|xml|ods|053|sta|(?:mt)?94[02]|swi)$/i;
const MAIL_EXTENSION = /\.(?:eml|mbox|html?)$/i;
const MAIL_HEADER = /^(?:From |(?:from|received|subject|message-id|mime-version):)/im;
const SNIFF_BYTES = 8192;
/** A receipt can hold a small table too. A statement's comes after a few title rows at most. */
const SHARE_OF_TRANSACTION_ROWS = 0.5;
/** With a larger share of rows unreadable, the fault is more likely ours, and so may be the rest. */
const TOLERATED_UNREADABLE = 0.1;
/** With this many rows read, one bad row is its own fault, however short the file. */
const ROWS_TO_TRUST = 2;

const MARKERS = {
  ofx: /OFXHEADER|<OFX[\s>]/i,
  camt: /<(?:\w+:)?BkToCstmr/,
  qif: /^!(?:Type:|Account|Option:)/im,
  markup: /^\s*</,
  mt940: /(?:^|@@):(?:60[FM]:\s?[CD]\d{6}|61:\d{6}[\d ]{0,4}[RE]?[CD])/m,
};

/** Whether a file is for `readStatement` rather than for the mail readers. */
export function isStatement(bytes: Uint8Array, name: string): boolean {
  if (STATEMENT_EXTENSION.test(name)) return true;
  if (MAIL_EXTENSION.test(name)) return false;
  const start = decodeStatement(bytes.subarray(0, SNIFF_BYTES)) ?? "";
  if (MAIL_HEADER.test(start)) return false;
  if ([MARKERS.ofx, MARKERS.camt, MARKERS.qif, MARKERS.mt940].some((marker) => marker.test(start)))
    return true;
  const rows = delimitedGrid(start, { isSample: true });
  const headerAt = rows.findIndex(({ cells }) => isHeader(cells));
  const fromHeader = rows.slice(Math.max(0, headerAt));
  const transactions = fromHeader.filter(({ cells }) => cells.length > 2 && looksLikeTransaction(cells));
  return transactions.length > 0 && transactions.length >= fromHeader.length * SHARE_OF_TRANSACTION_ROWS;
}

function readText(bytes: Uint8Array, context: ReadContext): Statement {
  const text = decodeStatement(bytes);
  if (text === null) throw new AppError("unreadable", "This is not a bank file: it holds binary data.");
  if (text.trim() === "") throw new AppError("unreadable", "This file is empty. Download it again.");
  const start = text.slice(0, SNIFF_BYTES);
  if (MARKERS.ofx.test(start)) return readOfx(text, context);
  if (MARKERS.camt.test(start)) return readCamt(text, context);
  if (MARKERS.qif.test(start)) {
    return readTables([qifGrid(text)], { ...context, answers: { spending: "negative", ...context.answers } });
  }
  if (MARKERS.markup.test(start)) return readTables([htmlGrid(text)], context);
  if (MARKERS.mt940.test(start)) return readMt940(text, context);
  return readTables([splitSingleColumn(delimitedGrid(text))], context);
}

function checkEnoughWasRead({ rows, skipped }: Statement): void {
  const unreadable = skipped.filter(({ isUnreadable }) => isUnreadable);
  const [first] = unreadable;
  const isStray = unreadable.length === 1 && rows.length >= ROWS_TO_TRUST;
  if (first && !isStray && unreadable.length > (rows.length + unreadable.length) * TOLERATED_UNREADABLE) {
    const others = unreadable.length > 1 ? ` ${unreadable.length} rows cannot be read in all.` : "";
    throw new AppError("unreadable", `Row ${first.line} cannot be read. ${first.reason}${others}`);
  }
  if (rows.length === 0) {
    const why = skipped[0] ? ` Row ${skipped[0].line} was left out. ${skipped[0].reason}` : "";
    throw new AppError("unreadable", `This file holds no transactions.${why}`);
  }
}

/** Reads a bank export of any supported format. Throws "ambiguous", with a question, rather than guess. */
export function readStatement(bytes: Uint8Array, options: ReadOptions = {}): Statement {
  if (bytes.length > MAX_STATEMENT_BYTES)
    throw tooLarge(`is larger than ${inMegabytes(MAX_STATEMENT_BYTES)}`);
  const context = contextOf(options);
  const statement = options.isWorkbook
    ? readTables(workbookGrids(bytes).map(splitSingleColumn), context)
    : readText(bytes, context);
  checkEnoughWasRead(statement);
  return statement;
}
