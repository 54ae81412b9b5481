import { existsSync, readdirSync, rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { config } from "@/lib/platform/config";
import { hasRoomFor } from "@/lib/platform/data-folder/free-space";
import { yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";
import { db, transaction } from ".";

/** Files with lower numbers are PostgreSQL's own. */
const FIRST_USER_FILE = 16384;
/** A rewrite takes room for the new table, and as much again in the WAL. */
const ROOM_PER_BYTE = 2;

const inDatabase = (...path: string[]) =>
  join(/* turbopackIgnore: true */ config().dataDir, "database", ...path);

async function run(sql: string): Promise<void> {
  await yieldToRequests();
  await db().$executeRawUnsafe(sql);
}

async function selectValue<T>(expression: string): Promise<T> {
  const [row] = await db().$queryRawUnsafe<[{ value: T }]>(`SELECT (${expression}) AS value`);
  return row.value;
}

async function requireRoom(table: string, fileBytes: number): Promise<void> {
  if (hasRoomFor(fileBytes * ROOM_PER_BYTE)) return;
  // Slower to find out, but after a large deletion it is far less.
  const liveBytes = await selectValue<number>(
    `SELECT coalesce(sum(pg_column_size(t.*)), 0)::float8 FROM ${table} t`,
  );
  if (!hasRoomFor(liveBytes * ROOM_PER_BYTE)) throw new Error(`The disk is too full to rewrite ${table}`);
}

/** With their indexes and TOAST. One at a time, so that other queries get through. */
async function rewriteTables(): Promise<void> {
  const tables = await db().$queryRaw<{ name: string; bytes: number }[]>`
    SELECT oid::regclass::text AS name, pg_total_relation_size(oid)::float8 AS bytes FROM pg_class
    WHERE relkind = 'r' AND relnamespace::regnamespace::text NOT IN ('pg_catalog', 'information_schema')`;
  for (const { name, bytes } of tables) {
    await requireRoom(name, bytes);
    await run(`VACUUM FULL ${name}`);
  }
  // The planner's statistics quote values, and ANALYZE leaves those of an empty table as they are.
  await run(`DELETE FROM pg_statistic WHERE starelid >= ${FIRST_USER_FILE}`);
  await run("VACUUM FULL pg_statistic");
  for (const { name } of tables) await run(`ANALYZE ${name}`);
}

/** Moves on past every segment there is: one that was recycled for later use still holds its old records. */
async function replaceWal(): Promise<void> {
  await run("SET wal_recycle = off");
  const last = await selectValue<string>(
    "SELECT max(name) FROM pg_ls_waldir() WHERE name ~ '^[0-9A-F]{24}$'",
  );
  do {
    await selectValue("pg_switch_wal()::text");
    await run("CHECKPOINT");
  } while ((await selectValue<string>("pg_walfile_name(pg_current_wal_insert_lsn())")) <= last);
}

/** A rewrite that was killed leaves its copy behind. The transaction keeps new files from appearing meanwhile. */
function emptyOrphanedFiles(): Promise<void> {
  return transaction(null, async (tx) => {
    const [{ folder, nodes }] = await tx.$queryRaw<[{ folder: string; nodes: string[] }]>`
      SELECT (SELECT oid::text FROM pg_database WHERE datname = current_database()) AS folder,
        array_agg(pg_relation_filenode(oid)::text) AS nodes
      FROM pg_class WHERE pg_relation_filenode(oid) IS NOT NULL`;
    for (const name of readdirSync(inDatabase("base", folder))) {
      const node = Number.parseInt(name, 10);
      if (node >= FIRST_USER_FILE && !nodes.includes(String(node)))
        truncateSync(inDatabase("base", folder, name));
    }
  });
}

export async function scrubEmbedded(): Promise<void> {
  await rewriteTables();
  await replaceWal();
  await emptyOrphanedFiles();
}

/** A kill leaves the files of sorts and cursors, which a server would remove at its start. PGlite does not. */
export function removeTemporaryFiles(): void {
  const folder = inDatabase("base", "pgsql_tmp");
  for (const name of existsSync(folder) ? readdirSync(folder) : [])
    rmSync(inDatabase("base", "pgsql_tmp", name), { recursive: true, force: true });
}
