import { z } from "zod";
import { AppError, notFound } from "@/lib/base/errors";
import { db, type Tx } from "@/lib/platform/db";
import type { FileImport } from "@/lib/platform/db/generated/client";
import { decodeCursor, type Page, toPage } from "@/lib/platform/http/pages";
import type { FileImportView } from "./contract";
import { WRAPPERS, wrappedIn } from "./wrappers";

const MAX_EMPTY_LISTED = 200;
/** An import that has said nothing for this long ended with its process. */
const SILENCE_MS = 10 * 60_000;
const CUT_OFF = "The import was cut off. Import the file again to finish it.";

export interface FileImportRef {
  userId: string;
  importId: string;
}

export type FileOutcome = Pick<FileImport, "status" | "message" | "problems">;

/** Gives its id. */
export async function addFileImport(userId: string, name: string, outcome: FileOutcome): Promise<string> {
  const { id } = await db().fileImport.create({ data: { userId, name, ...outcome } });
  const surplus = await db().fileImport.findMany({
    where: { userId, status: { not: "importing" }, mail: { none: {} } },
    select: { id: true },
    orderBy: { id: "desc" },
    skip: MAX_EMPTY_LISTED,
  });
  if (surplus.length > 0)
    await db().fileImport.deleteMany({ where: { id: { in: surplus.map(({ id }) => id) } } });
  return id;
}

export async function updateFileImport({ userId, importId }: FileImportRef, outcome: FileOutcome) {
  const data = { ...outcome, updatedAt: new Date() };
  await db().fileImport.updateMany({ where: { id: importId, userId }, data });
}

/** A file that is sent again takes the place of its refusal. */
export async function forgetRefusals(userId: string, name: string): Promise<void> {
  await db().fileImport.deleteMany({ where: { userId, name, status: "failed", mail: { none: {} } } });
}

export async function holdMail(
  { userId, importId }: FileImportRef,
  mail: { added: string[]; known: string[] },
) {
  const { added, known } = mail;
  if (added.length + known.length === 0) return;
  await db().$executeRaw`
    INSERT INTO "ImportedMail" ("importId", "documentId")
    SELECT i.id, d.id FROM "FileImport" i, "Document" d
    WHERE i.id = ${importId} AND d."userId" = ${userId} AND d.id = ANY(${[...added, ...known]}::text[])
      AND (d.id = ANY(${added}::text[]) OR EXISTS (SELECT FROM "ImportedMail" WHERE "documentId" = d.id))
    ON CONFLICT DO NOTHING`;
}

const isCutOff = ({ status, updatedAt }: FileImport) =>
  status === "importing" && Date.now() - updatedAt.getTime() > SILENCE_MS;

/** Up to `limit` of the mails that an import holds, and those of them that no other does. */
export async function listHeldByImport({ userId, importId }: FileImportRef, limit: number, tx: Tx) {
  const upload = await tx.fileImport.findFirst({ where: { id: importId, userId } });
  if (!upload) throw notFound("import");
  if (upload.status === "importing" && !isCutOff(upload))
    throw new AppError("conflict", "It is still being imported. Stop it, or wait for it to finish.");
  const held = await tx.$queryRaw<{ id: string; isShared: boolean }[]>`
    SELECT "documentId" AS id, EXISTS (
      SELECT FROM "ImportedMail" WHERE "documentId" = own."documentId" AND "importId" <> ${importId}) AS "isShared"
    FROM "ImportedMail" own WHERE "importId" = ${importId} LIMIT ${limit}`;
  return { ids: held.map(({ id }) => id), alone: held.flatMap(({ id, isShared }) => (isShared ? [] : id)) };
}

export async function releaseMail(tx: Tx, { importId }: FileImportRef, ids: string[]): Promise<void> {
  await tx.importedMail.deleteMany({ where: { importId, documentId: { in: ids } } });
}

/** The mails that were attached to these, and did not come by themselves too. */
export async function listSplitOff(tx: Tx, userId: string, ids: string[]): Promise<string[]> {
  const fingerprints: string[] = [];
  const where = { userId, id: { in: ids }, ...WRAPPERS };
  for (const { id } of await tx.document.findMany({ where, select: { id: true } })) {
    const { raw } = await tx.document.findUniqueOrThrow({ where: { id }, select: { raw: true } });
    fingerprints.push(...(await wrappedIn(raw)));
  }
  const attached = await tx.document.findMany({
    where: { userId, source: "mbox", fingerprint: { in: fingerprints }, importedIn: { none: {} } },
    select: { id: true },
  });
  return attached.map(({ id }) => id);
}

export async function deleteFileImport(tx: Tx, { userId, importId }: FileImportRef): Promise<void> {
  await tx.fileImport.deleteMany({ where: { id: importId, userId } });
}

/** Newest first. */
export async function listFileImports(query: {
  userId: string;
  limit: number;
  cursor?: string;
}): Promise<Page<FileImportView>> {
  const { userId, limit, cursor } = query;
  const rows = await db().fileImport.findMany({
    where: { userId, id: { lt: decodeCursor(cursor, z.uuid()) ?? undefined } },
    include: { _count: { select: { mail: true } } },
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  const views = rows.map((row) => ({
    id: row.id,
    name: row.name,
    status: isCutOff(row) ? "failed" : row.status,
    message: isCutOff(row) ? `${CUT_OFF} ${row.message}` : row.message,
    problems: row.problems,
    mails: row._count.mail,
    importedAt: row.updatedAt.toISOString(),
  }));
  return toPage(views, limit, ({ id }) => id);
}
