import { groupBy } from "@/lib/base/collections";
import { ownedBy, quoted, readColumns } from "@/lib/features/account/archive/catalog";
import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";

/** These belong to no user. */
export const SHARED = ["ExchangeRates", "StepResult", "_prisma_migrations"];

/** Returns a function that gives every row of one user's, in every table, as sorted lines of "Table {…}". */
export async function rowReader(userId: string): Promise<() => Promise<string[]>> {
  const tables = [...groupBy(await readColumns(), ({ table }) => table)]
    .map(([name, columns]) => ({ name, columns }))
    .filter(({ name }) => !SHARED.includes(name));
  const selects = tables.map((table) => {
    const owned = table.name === "User" ? Prisma.sql`id = ${userId}` : ownedBy(userId, table, tables);
    return Prisma.sql`SELECT ${table.name}::text || ' ' || row_to_json(t) AS line FROM ${quoted(table.name)} t WHERE ${owned}`;
  });
  return async () => {
    const rows = await db().$queryRaw<{ line: string }[]>`${Prisma.join(selects, " UNION ALL ")}`;
    return rows.map(({ line }) => line).sort();
  };
}

export const rowsOf = async (userId: string): Promise<string[]> => (await rowReader(userId))();

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

export const idsIn = (lines: string[]): string[] => [...new Set(lines.join().match(UUID))];
