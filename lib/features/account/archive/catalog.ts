import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { ARCHIVED, type TableRule } from "./tables";

export interface Column {
  table: string;
  name: string;
  type: string;
  isNullable: boolean;
  /** Its place in the primary key. */
  keyPosition: number | null;
  /** The table that it is a foreign key to. */
  parent: string | null;
}

export interface Table extends TableRule {
  name: string;
  columns: Column[];
}

/** Only for names that the database itself gave. */
export const quoted = (name: string): Prisma.Sql => Prisma.raw(`"${name}"`);

export function readColumns(): Promise<Column[]> {
  return db().$queryRaw`
    SELECT t.relname::text AS "table", a.attname::text AS name, format_type(a.atttypid, a.atttypmod) AS type,
      NOT a.attnotnull AS "isNullable",
      (SELECT array_position(conkey, a.attnum) FROM pg_constraint WHERE conrelid = t.oid AND contype = 'p') AS "keyPosition",
      (SELECT p.relname::text FROM pg_constraint JOIN pg_class p ON p.oid = confrelid
        WHERE conrelid = t.oid AND contype = 'f' AND a.attnum = ANY(conkey) LIMIT 1) AS parent
    FROM pg_class t JOIN pg_attribute a ON a.attrelid = t.oid
    WHERE t.relnamespace = current_schema()::regnamespace AND t.relkind = 'r' AND a.attnum > 0 AND NOT a.attisdropped
    ORDER BY t.oid, a.attnum`;
}

/** The archived tables in order. Keys and types come from the database, so that none can be forgotten. */
export async function readTables(rules: Record<string, TableRule> = ARCHIVED): Promise<Table[]> {
  const columns = await readColumns();
  return Object.entries(rules).flatMap(([name, rule]) => {
    const own = columns.filter(({ table }) => table === name);
    // A database that is about to be migrated lacks the newest tables.
    return own.length > 0 ? { ...rule, name, columns: own } : [];
  });
}

export const hasOwner = ({ columns }: Table): boolean => columns.some(({ name }) => name === "userId");

/** The columns that a row's line in an archive holds. */
export function carriedColumns({ columns, omit = [], bytes }: Table): Column[] {
  return columns.filter(({ name }) => ![...omit, "userId", bytes].includes(name));
}

/** A condition for the rows of `table` that are this user's, directly or through a parent. */
export function ownedBy(userId: string, table: Table, tables: Table[]): Prisma.Sql {
  if (hasOwner(table)) return Prisma.sql`"userId" = ${userId}`;
  const link = table.columns.find(({ parent, isNullable }) => parent && !isNullable);
  const parent = tables.find(({ name }) => name === link?.parent);
  if (!link || !parent) throw new Error(`${table.name} has no owner`);
  return Prisma.sql`${quoted(link.name)} IN (SELECT id FROM ${quoted(parent.name)} WHERE ${ownedBy(userId, parent, tables)})`;
}
