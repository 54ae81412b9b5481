import { z } from "zod";
import { notFound } from "@/lib/base/errors";
import { db, type Tx } from "@/lib/platform/db";
import { decodeCursor, type Page, toPage } from "@/lib/platform/http/pages";
import { type OrderImport, type OrderOutcome, orderOutcomeSchema } from "./contract";

export interface OrderImportRef {
  userId: string;
  importId: string;
}

/** Creates the import when it has no id yet. Gives the id. */
export async function saveOrderImport(
  tx: Tx,
  { userId, importId, name }: { userId: string; importId?: string; name: string },
  report: OrderOutcome,
): Promise<string> {
  if (!importId) return (await tx.orderImport.create({ data: { userId, name, report } })).id;
  const { count } = await tx.orderImport.updateMany({ where: { id: importId, userId }, data: { report } });
  if (count === 0) throw notFound("import");
  return importId;
}

export async function requireOrderImport(tx: Tx, { userId, importId }: OrderImportRef): Promise<void> {
  if ((await tx.orderImport.count({ where: { id: importId, userId } })) === 0) throw notFound("import");
}

/** Without an id, all of the user's. */
export async function deleteOrderImport(
  tx: Tx,
  { userId, importId }: { userId: string; importId?: string },
): Promise<void> {
  await tx.orderImport.deleteMany({ where: { id: importId, userId } });
}

/** Newest first. */
export async function listOrderImports(query: {
  userId: string;
  limit: number;
  cursor?: string;
}): Promise<Page<OrderImport>> {
  const { userId, limit, cursor } = query;
  const rows = await db().orderImport.findMany({
    where: { userId, id: { lt: decodeCursor(cursor, z.uuid()) ?? undefined } },
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  const imports = rows.map(({ id, name, report, createdAt }) => ({
    id,
    name,
    ...orderOutcomeSchema.parse(report),
    importedAt: createdAt.toISOString(),
  }));
  return toPage(imports, limit, ({ id }) => id);
}
