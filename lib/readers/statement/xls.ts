import { CFB } from "@e965/xlsx";
import { AppError } from "@/lib/base/errors";
import { isCompoundFile } from "@/lib/readers/document/outlook/compound-file";
import { checkCellCount, checkRowCount, MAX_COLUMNS, tooWide } from "./limits";
import { damagedWorkbook } from "./unzip";

const RECORD = { end: 0x000a, password: 0x002f, numbers: 0x00bd };
/** One for each version of the format. */
const START_RECORDS = new Set([0x0009, 0x0209, 0x0409, 0x0809]);
/** Formula, shared text, rich text, number, text, truth value and short number. Each begins with its row and column. */
const CELL_RECORDS = new Set([0x0006, 0x00fd, 0x00d6, 0x0203, 0x0204, 0x0205, 0x027e]);
const HEADER_BYTES = 4;
const BYTES_PER_NUMBER = 6;

const protectedWorkbook = () =>
  new AppError("unreadable", "This workbook needs a password. Open it, and save it without one or as CSV.");

/** Excel 97 to 2003 wraps its records in a compound file. Some banks' software writes them bare. */
export function isXls(bytes: Uint8Array): boolean {
  const [low = 0, high = 0, , lengthHigh] = bytes;
  const isBare = START_RECORDS.has(low + (high << 8)) && lengthHigh === 0;
  return isBare || isCompoundFile(bytes);
}

function recordsOf(file: Buffer): Buffer {
  if (!isCompoundFile(file)) return file;
  let container: unknown;
  try {
    container = CFB.parse(file);
  } catch (cause) {
    throw damagedWorkbook(cause);
  }
  if (CFB.find(container, "EncryptedPackage")) throw protectedWorkbook();
  const stream = CFB.find(container, "/Workbook") ?? CFB.find(container, "/Book");
  if (!stream) throw new AppError("unreadable", "This Office file is not a workbook.");
  if (!stream.content || stream.content.length < stream.size) throw damagedWorkbook();
  return Buffer.from(stream.content);
}

/** Counting takes a fraction of the time that parsing does. The library also reads half a file without a word. */
function checkRecords(records: Buffer): void {
  const rowsOfSheet = new Set<number>();
  let [cells, rows, depth] = [0, 0, 0];
  for (let at = 0; at + HEADER_BYTES <= records.length; ) {
    const [type, length] = [records.readUInt16LE(at), records.readUInt16LE(at + 2)];
    const body = at + HEADER_BYTES;
    at = body + length;
    if (at > records.length) break;
    if (type === RECORD.password) throw protectedWorkbook();
    if (START_RECORDS.has(type)) depth += 1;
    if (type === RECORD.end) {
      depth -= 1;
      rows += rowsOfSheet.size;
      rowsOfSheet.clear();
    }
    if (length < HEADER_BYTES || !(CELL_RECORDS.has(type) || type === RECORD.numbers)) continue;
    const count = type === RECORD.numbers ? Math.floor(length / BYTES_PER_NUMBER) - 1 : 1;
    const [row, column] = [records.readUInt16LE(body), records.readUInt16LE(body + 2)];
    if (column + count > MAX_COLUMNS) throw tooWide();
    rowsOfSheet.add(row);
    cells += count;
  }
  if (depth > 0) throw damagedWorkbook();
  checkRowCount(rows);
  checkCellCount(cells);
}

/** The workbook's own records, whole and within the limits. */
export function checkedRecords(bytes: Uint8Array): Buffer {
  const records = recordsOf(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
  checkRecords(records);
  return records;
}
