import { z } from "zod";
import { notFound } from "@/lib/base/errors";
import { db, transaction } from "@/lib/platform/db";
import { Prisma, type WatchedFile } from "@/lib/platform/db/generated/client";
import { decodeCursor, type Page, toPage } from "@/lib/platform/http/pages";
import { sendEvent } from "@/lib/platform/jobs";
import {
  type StatementAnswers,
  statementAnswersSchema,
  statementQuestionSchema,
} from "@/lib/readers/statement/answers";
import { cleanText } from "@/lib/readers/statement/text";
import type { WatchedFileView } from "./contract";
import { watchedFilesFound } from "./events";

/** More take their place as these are answered. */
const MAX_QUESTIONS_SHOWN = 10;

function viewOf({ id, name, status, message, problems, question, foundAt }: WatchedFile): WatchedFileView {
  const asked = status === "asking" ? statementQuestionSchema.parse(question) : null;
  return {
    id,
    name: cleanText(name),
    status,
    message,
    problems,
    question: asked,
    foundAt: foundAt.toISOString(),
  };
}

/** Newest first. A file that became an import or a document is listed as that. */
export async function listWatchedFiles(query: {
  userId: string;
  limit: number;
  cursor?: string;
}): Promise<Page<WatchedFileView>> {
  const { userId, limit, cursor } = query;
  const files = await db().watchedFile.findMany({
    where: { userId, recordId: null, id: { lt: decodeCursor(cursor, z.uuid()) ?? undefined } },
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  return toPage(files.map(viewOf), limit, ({ id }) => id);
}

/** The names of the watched files that these imports and documents came from, by their ids. */
export async function watchedNamesOf(
  userId: string,
  recordIds: string[],
): Promise<Map<string | null, string>> {
  const files = await db().watchedFile.findMany({
    where: { userId, recordId: { in: recordIds } },
    select: { recordId: true, name: true },
  });
  return new Map(files.map(({ recordId, name }) => [recordId, cleanText(name)]));
}

export const countWaitingFiles = (userId: string): Promise<number> =>
  db().watchedFile.count({ where: { userId, status: "waiting" } });

export async function giveUpOnWaitingFiles(userId: string, message: string): Promise<void> {
  await db().watchedFile.updateMany({
    where: { userId, status: "waiting" },
    data: { status: "failed", message },
  });
}

const unfinished = (userId: string, id: string): Prisma.WatchedFileWhereInput => ({
  id,
  userId,
  status: { in: ["asking", "failed"] },
});

export function retryWatchedFile(userId: string, id: string, answers: StatementAnswers): Promise<void> {
  return transaction(userId, async (tx) => {
    const file = await tx.watchedFile.findFirst({ where: unfinished(userId, id) });
    if (!file) throw notFound("file");
    const all = { ...statementAnswersSchema.parse(file.answers), ...answers };
    await tx.watchedFile.update({ where: { id }, data: { status: "waiting", message: null, answers: all } });
    await sendEvent(watchedFilesFound, { userId }, tx);
  });
}

export async function skipWatchedFile(userId: string, id: string): Promise<void> {
  const data = { status: "failed", message: "You left it out.", answers: {} } as const;
  const { count } = await db().watchedFile.updateMany({ where: unfinished(userId, id), data });
  if (count === 0) throw notFound("file");
}

export async function listFileQuestions(userId: string): Promise<WatchedFileView[]> {
  const where = { userId, status: "asking" } as const;
  return (await db().watchedFile.findMany({ where, orderBy: { id: "asc" }, take: MAX_QUESTIONS_SHOWN })).map(
    viewOf,
  );
}

/** One distinct text for each row that Needs you shows. */
export const folderNeedsSql = (userId: string): Prisma.Sql => Prisma.sql`
  SELECT id FROM "WatchedFolder" WHERE "userId" = ${userId} AND problem IS NOT NULL
  UNION SELECT 'watched files' WHERE EXISTS (SELECT FROM "WatchedFile" WHERE "userId" = ${userId} AND status = 'asking')`;
