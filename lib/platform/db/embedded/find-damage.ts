import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { WAL_SEGMENT_BYTES, WAL_SEGMENT_NAME } from "./wal-mark";

/** Without the first, PGlite would make a new database over the old one. */
const ESSENTIAL_FILES = { PG_VERSION: 1, "global/pg_control": 8192 };

const RELATIONS = `
  SELECT relname AS name, pg_relation_filepath(oid) AS file, relkind = 'i' AS "isIndex"
  FROM pg_class WHERE relpersistence = 'p' AND pg_relation_filepath(oid) IS NOT NULL`;

const PRIMARY_KEYS = `
  SELECT indrelid::regclass::text AS "table",
    (SELECT string_agg(pg_get_indexdef(indexrelid, n, true), ', ' ORDER BY n) FROM generate_series(1, indnkeyatts) n) AS key
  FROM pg_index JOIN pg_class ON pg_class.oid = indrelid WHERE indisprimary AND relkind IN ('r', 't')`;

function checkFile(folder: string, name: string, minBytes: number): string | null {
  const file = statSync(join(folder, name), { throwIfNoEntry: false });
  if (file && file.size >= minBytes) return null;
  return `the file database/${name} is ${file ? "cut short" : "missing"}`;
}

/** What shows without starting Postgres. `sizes` is the manifest's. */
export function findDamagedFile(folder: string, sizes: Record<string, number> | null): string | null {
  const wal = join(folder, "pg_wal");
  const segments = (existsSync(wal) ? readdirSync(wal) : []).filter((name) => WAL_SEGMENT_NAME.test(name));
  const expected = {
    ...ESSENTIAL_FILES,
    ...Object.fromEntries(segments.map((name) => [`pg_wal/${name}`, WAL_SEGMENT_BYTES])),
    ...sizes,
  };
  for (const [name, minBytes] of Object.entries(expected)) {
    const problem = checkFile(folder, name, minBytes);
    if (problem) return problem;
  }
  return segments.length === 0 ? "the database's log, in database/pg_wal, is missing" : null;
}

export async function findLostCommits(pglite: PGlite, walMark: number): Promise<string | null> {
  const { rows } = await pglite.query<{ end: number }>(
    `SELECT (pg_current_wal_lsn() - '0/0')::float8 AS "end"`,
  );
  return (rows[0]?.end ?? 0) < walMark
    ? "the newest part of the database's log, in database/pg_wal, is lost"
    : null;
}

export async function findMissingRelation(pglite: PGlite, folder: string): Promise<string | null> {
  const { rows } = await pglite.query<{ name: string; file: string; isIndex: boolean }>(RELATIONS);
  for (const { name, file, isIndex } of rows) {
    const problem = checkFile(folder, file, isIndex ? 1 : 0);
    if (problem) return `${problem} (it holds ${name})`;
  }
  return null;
}

/** For want of a manifest. Reads every row by way of its index, which still points at those that are gone. */
export function findLostRows(pglite: PGlite): Promise<string | null> {
  return pglite.transaction(async (tx) => {
    await tx.exec(
      "SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off; SET LOCAL enable_sort = off",
    );
    const { rows } = await tx.query<{ table: string; key: string }>(PRIMARY_KEYS);
    for (const { table, key } of rows) {
      const scan = tx.query(`SELECT count(ctid) FROM (SELECT ctid FROM ${table} ORDER BY ${key}) AS scanned`);
      if (
        await scan.then(
          () => true,
          () => false,
        )
      )
        continue;
      await tx.rollback();
      return `part of the table ${table} cannot be read`;
    }
    return null;
  });
}
