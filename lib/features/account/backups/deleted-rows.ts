// A backup with fewer rows than the one before may be right, or a sign of damage. To tell which, triggers list
// the ids that were deleted since. Only the embedded database has backups, so no migration makes this table.

import { db } from "@/lib/platform/db";
import { connection } from "@/lib/platform/db/connection";
import { hasOwner, quoted, readTables } from "../archive/catalog";
import type { Format } from "../archive/upgrades";

const SCHEMA = `
  CREATE SCHEMA IF NOT EXISTS backups;
  CREATE TABLE IF NOT EXISTS backups.deleted_row (
    position bigserial, user_id text NOT NULL, table_name text NOT NULL, id text NOT NULL);
  CREATE OR REPLACE FUNCTION backups.list_deleted_row() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO backups.deleted_row (user_id, table_name, id) VALUES (OLD."userId", TG_TABLE_NAME, OLD.id);
    RETURN NULL;
  END $$`;

/** The tables in which a loss is noticed. */
export async function watchedTables(format: Format): Promise<string[]> {
  return (await readTables(format.tables))
    .filter((table) => !table.isDerived && hasOwner(table) && table.columns.some(({ name }) => name === "id"))
    .map(({ name }) => name);
}

export async function watchDeletions(format: Format): Promise<void> {
  const present = await db().$queryRaw<{ name: string }[]>`
    SELECT relname::text AS name FROM pg_trigger JOIN pg_class c ON c.oid = tgrelid WHERE tgname = 'list_deleted_row'`;
  const triggers = (await watchedTables(format))
    .filter((table) => !present.some(({ name }) => name === table))
    .map(
      (table) => `CREATE TRIGGER list_deleted_row AFTER DELETE ON ${quoted(table).sql}
        FOR EACH ROW EXECUTE FUNCTION backups.list_deleted_row()`,
    );
  if (triggers.length === 0) return;
  await connection().inTransaction(async (session) => {
    await session.exec([SCHEMA, ...triggers].join(";"));
  });
}

/** How many deleted rows have an id that starts with `prefix` or sorts before it. */
export async function countDeleted(userId: string, table: string, prefix: string): Promise<number> {
  const [row] = await db().$queryRaw<{ count: number }[]>`
    SELECT count(DISTINCT id)::int AS count FROM backups.deleted_row
    WHERE user_id = ${userId} AND table_name = ${table} AND left(id, ${prefix.length}::int) <= ${prefix} COLLATE "C"`;
  return row?.count ?? 0;
}

export async function lastDeletion(): Promise<bigint> {
  const [row] = await db().$queryRaw<{ position: bigint | null }[]>`
    SELECT max(position) AS position FROM backups.deleted_row`;
  return row?.position ?? 0n;
}

export async function forgetDeletions(userId: string, upTo: bigint): Promise<void> {
  await db().$executeRaw`DELETE FROM backups.deleted_row WHERE user_id = ${userId} AND position <= ${upTo}`;
}
