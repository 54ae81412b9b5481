// A backup with fewer rows than the one before may be right, or a sign of damage. To tell which, triggers list
// the ids that were deleted since. Only the embedded database has backups, so no migration makes this table.

import { db } from "@/lib/platform/db";
import { connection } from "@/lib/platform/db/connection";
import { hasOwner, quoted, readTables } from "../archive/catalog";
import { KEPT_LENGTH } from "../archive/new-ids";
import type { Format } from "../archive/upgrades";

const SCHEMA = `
  CREATE SCHEMA IF NOT EXISTS backups;
  CREATE TABLE IF NOT EXISTS backups.deleted_row (
    position bigserial, user_id text NOT NULL, id text NOT NULL);
  CREATE OR REPLACE FUNCTION backups.list_deleted_row() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF TG_TABLE_NAME = 'MemoryEdit' THEN
      INSERT INTO backups.deleted_row (user_id, id) VALUES (OLD."userId", OLD."sourceId");
    ELSE
      INSERT INTO backups.deleted_row (user_id, id) VALUES (OLD."userId", OLD.id);
    END IF;
    RETURN NULL;
  END $$`;

export const idColumnOf = (table: string): string => (table === "MemoryEdit" ? "sourceId" : "id");

/** The tables in which a loss is noticed. */
export async function watchedTables(format: Format): Promise<string[]> {
  return (await readTables(format.tables))
    .filter(
      (table) =>
        !table.isDerived &&
        hasOwner(table) &&
        table.columns.some(({ name }) => name === idColumnOf(table.name)),
    )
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

/** The start of each deleted row's id. */
export async function listDeleted(userId: string): Promise<Set<string>> {
  const rows = await db().$queryRaw<{ id: string }[]>`
    SELECT DISTINCT left(id, ${KEPT_LENGTH}::int) AS id FROM backups.deleted_row WHERE user_id = ${userId}`;
  return new Set(rows.map(({ id }) => id));
}

export async function lastDeletion(): Promise<bigint> {
  const [row] = await db().$queryRaw<{ position: bigint | null }[]>`
    SELECT max(position) AS position FROM backups.deleted_row`;
  return row?.position ?? 0n;
}

export async function forgetDeletions(userId: string, upTo: bigint): Promise<void> {
  await db().$executeRaw`DELETE FROM backups.deleted_row WHERE user_id = ${userId} AND position <= ${upTo}`;
}
