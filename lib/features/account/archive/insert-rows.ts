import { MEGABYTE } from "@/lib/base/bytes";
import { messageOf } from "@/lib/base/errors";
import type { Tx } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { hasOwner, quoted, type Table } from "./catalog";
import { damaged } from "./format";
import { idReplacer } from "./new-ids";
import type { ArchivedRow } from "./read";

const BATCH_BYTES = MEGABYTE / 2;
/** SQLSTATE classes: a bad value, a broken constraint, a value too long to index. */
const REFUSED_DATA = /Code: `(?:22|23|54)/;

/** Rows of one table that have the same columns. */
interface Batch {
  table: Table;
  columns: string;
  rows: string[];
  size: number;
  bytes: Buffer;
}

async function* batchesOf(userId: string, rows: AsyncIterable<ArchivedRow>): AsyncGenerator<Batch> {
  const withNewIds = idReplacer();
  let batch: Batch | undefined;
  for await (const { table, row, bytes } of rows) {
    const values = { ...withNewIds(table, row), ...table.reset?.(row), ...(hasOwner(table) && { userId }) };
    const columns = Object.keys(values).join();
    if (batch?.table !== table || batch.columns !== columns || batch.size > BATCH_BYTES || table.bytes) {
      if (batch) yield batch;
      batch = { table, columns, rows: [], size: 0, bytes };
    }
    const json = JSON.stringify(values);
    batch.rows.push(json);
    batch.size += json.length;
  }
  if (batch) yield batch;
}

/** A row without its parent is passed over. An export of format 1 was no snapshot, and may have some. */
function hasParents({ columns }: Table): Prisma.Sql {
  const conditions = columns.flatMap(({ name, parent }) =>
    parent
      ? Prisma.sql`(given.${quoted(name)} IS NULL OR
          (SELECT true FROM ${quoted(parent)} parent WHERE parent.id = given.${quoted(name)}))`
      : [],
  );
  return Prisma.join(conditions, " AND ");
}

async function insertBatch(tx: Tx, { table, columns, rows, bytes }: Batch): Promise<number> {
  const given = columns.split(",");
  const names = table.columns
    .map(({ name }) => name)
    .filter((name) => given.includes(name) || name === table.bytes);
  const values = names.map((name) => (name === table.bytes ? Prisma.sql`${bytes}::bytea` : quoted(name)));
  // Someone else on this server may have the address.
  const onConflict = table.name === "InboundAddress" ? Prisma.sql`ON CONFLICT DO NOTHING` : Prisma.empty;
  try {
    return await tx.$executeRaw`
      INSERT INTO ${quoted(table.name)} (${Prisma.join(names.map(quoted))})
      SELECT ${Prisma.join(values)}
      FROM jsonb_populate_recordset(NULL::${quoted(table.name)}, ${`[${rows.join()}]`}::text::jsonb) given
      WHERE ${hasParents(table)} ${onConflict}`;
  } catch (error) {
    throw REFUSED_DATA.test(messageOf(error))
      ? damaged(`the database refuses one of its ${table.name} rows`)
      : error;
  }
}

/** Stores the rows as this user's, under new ids. Returns how many, by table. */
export async function insertRows(tx: Tx, userId: string, rows: AsyncIterable<ArchivedRow>) {
  const counts: Record<string, number> = {};
  for await (const batch of batchesOf(userId, rows)) {
    counts[batch.table.name] = (counts[batch.table.name] ?? 0) + (await insertBatch(tx, batch));
  }
  return counts;
}
