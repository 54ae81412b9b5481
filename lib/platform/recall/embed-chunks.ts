import { processWide } from "@/lib/base/process-wide";
import { Queues } from "@/lib/base/queues";
import { db } from "@/lib/platform/db";
import type { ChunkKind } from "@/lib/platform/db/generated/client";
import { sendEvents } from "@/lib/platform/jobs";
import { Prisma } from "../db/generated/client";
import { currentEmbedder } from "./embedder";
import { embeddingText } from "./embedding-text";
import { chunksChanged } from "./events";
import { encodeVector, vectorSql } from "./vector";

const BATCH_SIZE = 96;

const turns = processWide("embedding-turns", () => new Queues());

/**
 * Embeds some of the chunks that have no vector from the current embedder, notes first. True when more may wait.
 * Calls for one user take turns, so that a job and a request do not both pay for the same text.
 */
export function embedNextChunks(userId: string, kind?: ChunkKind): Promise<boolean> {
  return turns.run(userId, () => embedBatch(userId, kind));
}

async function embedBatch(userId: string, kind?: ChunkKind): Promise<boolean> {
  const embedder = currentEmbedder();
  const chunks = await db().chunk.findMany({
    where: { userId, kind, embedder: { not: embedder.name } },
    select: { id: true, kind: true, text: true },
    orderBy: { kind: "asc" },
    take: BATCH_SIZE,
  });
  if (chunks.length === 0) return false;

  const texts = chunks.map((chunk) => embeddingText(chunk.text, chunk.kind));
  const vectors = await embedder.embed(texts, { userId });
  await db().$executeRaw`
    UPDATE "Chunk" SET embedder = ${embedder.name}, embedding = ${vectorSql(Prisma.sql`made.embedding`, vectors[0]?.length ?? 0)}
    FROM unnest(${chunks.map(({ id }) => id)}::text[], ${vectors.map(encodeVector)}::text[]) AS made(id, embedding)
    WHERE "Chunk".id = made.id AND "Chunk"."userId" = ${userId}`;
  return chunks.length === BATCH_SIZE;
}

/** Run at start-up: after a change of embedder, everyone's chunks are embedded again in the background. */
export async function startRecall(): Promise<void> {
  const { name } = currentEmbedder();
  const groups = await db().chunk.groupBy({ by: ["userId", "embedder"] });
  const stale = groups.filter(({ embedder }) => embedder !== name);
  await sendEvents(
    chunksChanged,
    stale.map(({ userId }) => ({ userId })),
  );
}

/** Whether the user's notes, or with null everyone's, can all be searched. */
export async function areNotesIndexed(userId: string | null): Promise<boolean> {
  // Only a user with an unfinished task can have a chunk waiting, which spares a scan of all chunks.
  const tasks = await db().task.findMany({ where: { event: chunksChanged.name }, select: { userId: true } });
  const users = tasks.map((task) => task.userId).filter((id) => userId === null || id === userId);
  const waiting = { userId: { in: users }, kind: "note", embedder: { not: currentEmbedder().name } } as const;
  return users.length === 0 || (await db().chunk.count({ where: waiting })) === 0;
}
