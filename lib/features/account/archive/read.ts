import { createHash } from "node:crypto";
import type { FileHandle } from "node:fs/promises";
import { inMegabytes, MEGABYTE } from "@/lib/base/bytes";
import { formatCount } from "@/lib/base/counts";
import type { Table } from "./catalog";
import { rowChecker } from "./check-row";
import {
  cutOff,
  damaged,
  type Line,
  lineSchema,
  type Manifest,
  manifestSchema,
  notAnArchive,
  tooLarge,
  tooNew,
} from "./format";
import type { Row } from "./tables";
import { unpackLines } from "./unpack";
import { FORMAT_VERSION, upgradeRows } from "./upgrades";
import type { RawRow } from "./upgrades/step";

const MAX_ROWS_PER_TABLE = 2_000_000;
/** Above the largest mail that any source takes. */
const MAX_MAIL_BYTES = 100 * MEGABYTE;
const MAX_MAIL_PIECES = 1000;

export interface ArchivedRow {
  table: Table;
  row: Row;
  bytes: Buffer;
}

function parseJson(line: Buffer): unknown {
  try {
    return JSON.parse(line.toString());
  } catch {
    return undefined;
  }
}

export async function readManifest(file: FileHandle): Promise<Manifest> {
  for await (const line of unpackLines(file)) {
    const json = parseJson(line);
    const head = manifestSchema.pick({ format: true, version: true }).safeParse(json).data;
    if (!head) break;
    if (head.version > FORMAT_VERSION) throw tooNew(`format ${head.version}`);
    const manifest = manifestSchema.safeParse(json).data;
    if (!manifest) throw damaged("its manifest is not valid");
    return manifest;
  }
  throw notAnArchive();
}

/** The lines between the manifest and the seal. Only a loop that runs to the end knows that they are whole. */
async function* sealedLines(file: FileHandle): AsyncGenerator<Exclude<Line, { seal: string }>> {
  const hash = createHash("sha256");
  let number = 0;
  let isSealed = false;
  for await (const text of unpackLines(file)) {
    if (isSealed) throw damaged("it goes on after its end");
    if (++number > 1) {
      const line = lineSchema.safeParse(parseJson(text)).data;
      if (!line) throw text.includes("\n") ? damaged(`line ${number} cannot be read`) : cutOff();
      if (!("seal" in line)) yield line;
      else if (line.seal === hash.copy().digest("hex")) isSealed = true;
      else throw damaged("its content does not match its checksum");
    }
    hash.update(text);
  }
  if (!isSealed) throw cutOff();
}

/** Returns a function that gives a row's table, once the row has passed every check. */
function admitter(tables: Table[], isUpgraded: boolean): (name: string, row: Row) => Table {
  const known = new Map(
    tables.map((table, order) => [table.name, { table, order, check: rowChecker(table), rows: 0 }]),
  );
  let reached = 0;
  return (name, row) => {
    const entry = known.get(name);
    if (!entry) throw tooNew(`it has the table ${name}`);
    // An upgrade step may put a new child right behind its parent.
    if (entry.order < reached && !isUpgraded) throw damaged(`its ${name} rows are out of order`);
    reached = entry.order;
    const { maxRows = MAX_ROWS_PER_TABLE } = entry.table;
    if (++entry.rows > maxRows) throw tooLarge(`has more than ${formatCount(maxRows)} ${name} rows`);
    entry.check(row);
    return entry.table;
  };
}

/** The rows as they were written. */
export async function* rawRows(file: FileHandle): AsyncGenerator<RawRow> {
  let pieces: Buffer[] = [];
  let size = 0;
  for await (const line of sealedLines(file)) {
    if ("bytes" in line) {
      const piece = Buffer.from(line.bytes, "base64");
      if (pieces.length === MAX_MAIL_PIECES) throw damaged("a mail comes in too many pieces");
      size += piece.length;
      if (size > MAX_MAIL_BYTES) throw tooLarge(`has a mail of more than ${inMegabytes(MAX_MAIL_BYTES)}`);
      pieces.push(piece);
    } else {
      yield { ...line, bytes: Buffer.concat(pieces) };
      [pieces, size] = [[], 0];
    }
  }
}

/** The rows in today's format, each checked against today's schema. */
export async function* readRows(file: FileHandle, tables: Table[]): AsyncGenerator<ArchivedRow> {
  const { version } = await readManifest(file);
  const admit = admitter(tables, version < FORMAT_VERSION);
  const read = upgradeRows(() => rawRows(file), version);
  for await (const { table, row, bytes = Buffer.alloc(0) } of read()) {
    yield { table: admit(table, row), row, bytes };
  }
}
