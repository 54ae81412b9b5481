import { createHash } from "node:crypto";
import { pipeline, Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { listApiTokens } from "@/lib/auth/api-tokens";
import { VERSION } from "@/lib/config/version";
import { db } from "@/lib/db";
import { Prisma } from "@/lib/db/generated/client";
import { log } from "@/lib/log";
import { getUser } from "@/lib/users";
import { carriedColumns, ownedBy, quoted, readTables, type Table } from "./catalog";
import { FORMAT, type Line, type Manifest, manifestSchema } from "./format";
import type { Row } from "./tables";
import { FORMAT_VERSION } from "./upgrades";

const ROWS_PER_READ = 1000;
const BYTES_PER_LINE = 768 * 1024;

async function manifestOf(userId: string): Promise<Manifest> {
  const user = await getUser(userId);
  return manifestSchema.parse({
    format: FORMAT,
    version: FORMAT_VERSION,
    app: VERSION,
    exportedAt: new Date().toISOString(),
    preferences: user,
    access: { googleAccount: user.googleId && user.email, tokens: await listApiTokens(userId) },
  });
}

/** In the order of the primary key, a page at a time. */
async function* pagesOf(table: Table, owned: Prisma.Sql): AsyncGenerator<Row[]> {
  const columns = carriedColumns(table);
  const key = columns
    .filter(({ keyPosition }) => keyPosition !== null)
    .sort((a, b) => Number(a.keyPosition) - Number(b.keyPosition));
  const list = (some: typeof columns) => Prisma.join(some.map(({ name }) => quoted(name)));
  const limit = table.rowsPerRead ?? ROWS_PER_READ;
  // A table keyed by its user alone has one row.
  const order = key.length > 0 ? Prisma.sql`ORDER BY ${list(key)}` : Prisma.empty;

  for (let after = Prisma.empty; ; ) {
    const page = await db().$queryRaw<{ json: string }[]>`
      SELECT row_to_json(page)::text AS json FROM (
        SELECT ${list(columns)} FROM ${quoted(table.name)} WHERE ${owned} ${after} ${order} LIMIT ${limit}) page`;
    const rows = page.map(({ json }): Row => JSON.parse(json));
    yield rows;
    const last = rows[limit - 1];
    if (!last) return;
    const values = key.map(({ name, type }) => Prisma.sql`${String(last[name])}::text::${Prisma.raw(type)}`);
    after = Prisma.sql`AND (${list(key)}) > (${Prisma.join(values)})`;
  }
}

/** Nothing for a row that has been deleted meanwhile. */
async function* withBytes(table: string, column: string, row: Row): AsyncGenerator<Line[]> {
  const [found] = await db().$queryRaw<{ content: Uint8Array }[]>`
    SELECT ${quoted(column)} AS content FROM ${quoted(table)} WHERE id = ${row.id}`;
  if (!found) return;
  for (let start = 0; start < found.content.length; start += BYTES_PER_LINE) {
    yield [{ bytes: Buffer.from(found.content.subarray(start, start + BYTES_PER_LINE)).toString("base64") }];
  }
  yield [{ table, row }];
}

/**
 * No snapshot is held, which would stall the embedded database for as long as the download takes. Parents
 * are read first, so a row added meanwhile either comes with its parents or is passed over by the restore.
 */
async function* linesOf(userId: string): AsyncGenerator<(Manifest | Line)[]> {
  yield [await manifestOf(userId)];
  const tables = await readTables();
  for (const table of tables) {
    for await (const rows of pagesOf(table, ownedBy(userId, table, tables))) {
      if (table.bytes) for (const row of rows) yield* withBytes(table.name, table.bytes, row);
      else yield rows.map((row) => ({ table: table.name, row }));
    }
  }
}

async function* sealed(batches: AsyncIterable<object[]>): AsyncGenerator<string> {
  const hash = createHash("sha256");
  for await (const lines of batches) {
    const text = lines.map((line) => `${JSON.stringify(line)}\n`).join("");
    hash.update(text);
    yield text;
  }
  yield `${JSON.stringify({ seal: hash.digest("hex") })}\n`;
}

/** Everything of one user's. It is read from the database only as fast as the stream is consumed. */
export function exportArchive(userId: string): AsyncIterable<Uint8Array> {
  const text = Readable.from(sealed(linesOf(userId)), { highWaterMark: 1 });
  return pipeline(text, createGzip(), (err) => {
    if (err) log.warn({ err, userId }, "an export did not finish");
  });
}
