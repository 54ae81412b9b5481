import { setTimeout } from "node:timers/promises";
import { MEGABYTE } from "@/lib/base/bytes";
import { db } from ".";

/** A rewrite locks its table, so only those are rewritten that take about a second. */
const MAX_REWRITTEN_BYTES = 32 * MEGABYTE;
const TRIES = 5;
const PAUSE_MS = 100;
const MAX_WAIT_MS = 10_000;

async function fileOf(table: string) {
  const [file] = await db().$queryRaw<{ node: string; bytes: number }[]>`
    SELECT pg_relation_filenode(${table}::text::regclass)::text AS node,
      pg_total_relation_size(${table}::text::regclass)::float8 AS bytes`;
  return file;
}

/** It never waits for a lock, because every later query would wait behind it. */
async function rewriteIfSmall(table: string): Promise<void> {
  const before = await fileOf(table);
  if (!before || before.bytes > MAX_REWRITTEN_BYTES) return;
  for (let attempt = 0; attempt < TRIES; attempt++) {
    await db().$executeRawUnsafe(`VACUUM (FULL, SKIP_LOCKED) ${table}`);
    if ((await fileOf(table))?.node !== before.node) return;
    await setTimeout(PAUSE_MS);
  }
}

/** A vacuum keeps the rows that an older transaction, such as an export, can still see. */
async function outwaitOlderTransactions(): Promise<void> {
  const [{ now }] = await db().$queryRaw<[{ now: string }]>`SELECT pg_current_xact_id()::xid::text AS now`;
  for (let waited = 0; waited < MAX_WAIT_MS; waited += PAUSE_MS) {
    const older = await db().$queryRaw<unknown[]>`
      SELECT pid FROM pg_stat_activity
      WHERE datname = current_database() AND age(backend_xmin) > age(${now}::text::xid)`;
    if (older.length === 0) return;
    await setTimeout(PAUSE_MS);
  }
  throw new Error("An older transaction can still see the deleted rows");
}

/** What the tables' owner can do. The server's WAL and catalogs are beyond an ordinary role. */
export async function scrubServer(): Promise<void> {
  await outwaitOlderTransactions();
  const tables = await db().$queryRaw<{ name: string }[]>`
    SELECT oid::regclass::text AS name FROM pg_class
    WHERE relkind = 'r' AND relnamespace IN (current_schema()::regnamespace, to_regnamespace('pgboss'))`;
  for (const { name } of tables) {
    await db().$executeRawUnsafe(`VACUUM (ANALYZE, INDEX_CLEANUP ON) ${name}`);
    await rewriteIfSmall(name);
  }
}
