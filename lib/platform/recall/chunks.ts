import { inBatches } from "@/lib/base/collections";
import { sha256 } from "@/lib/platform/config/crypto";
import { db, type Tx, transaction } from "@/lib/platform/db";
import type { ChunkKind } from "@/lib/platform/db/generated/client";
import { sendEvent } from "@/lib/platform/jobs";
import { chunksChanged } from "./events";

/** On PGlite a transaction blocks every other query, so each takes this many sources at most. */
const SOURCES_PER_TRANSACTION = 100;
const ID_LENGTH = 32;

interface Scope {
  userId: string;
  kind: ChunkKind;
}

interface ChunkSource {
  id: string;
  texts: string[];
}

async function replaceChunks(tx: Tx, { userId, kind }: Scope, sources: ChunkSource[]): Promise<void> {
  const wanted = sources.flatMap(({ id, texts }) =>
    texts
      .map((text) => text.replaceAll("\0", "").toWellFormed().trim())
      .filter(Boolean)
      .map((text) => ({
        sourceId: id,
        text,
        chunkId: sha256(`${userId}\n${kind}\n${text}`).slice(0, ID_LENGTH),
      })),
  );
  const before = await tx.$queryRaw<{ chunkId: string }[]>`
    DELETE FROM "ChunkSource" WHERE "userId" = ${userId} AND kind = ${kind}::"ChunkKind"
      AND "sourceId" = ANY(${sources.map(({ id }) => id)}::text[])
    RETURNING "chunkId"`;
  // As JSON, since Prisma spends longer building an insert of many rows than the database spends running it.
  const added = await tx.$executeRaw`
    WITH wanted AS (
      SELECT * FROM json_to_recordset(${JSON.stringify(wanted)}::text::json) AS w("chunkId" text, "sourceId" text, text text)),
    held AS (
      INSERT INTO "ChunkSource" ("chunkId", "sourceId", "userId", kind)
      SELECT "chunkId", "sourceId", ${userId}, ${kind}::"ChunkKind" FROM wanted ON CONFLICT DO NOTHING)
    INSERT INTO "Chunk" (id, "userId", kind, text)
    SELECT "chunkId", ${userId}, ${kind}::"ChunkKind", text FROM wanted ON CONFLICT DO NOTHING`;
  if (before.length > 0) {
    await tx.chunk.deleteMany({
      where: { userId, id: { in: before.map(({ chunkId }) => chunkId) }, sources: { none: {} } },
    });
  }
  if (added > 0) await sendEvent(chunksChanged, { userId }, tx);
}

/** Replaces the texts of these sources. A text that is already stored keeps its vector; a job embeds the rest. */
export async function setChunks(
  { sources, ...scope }: Scope & { sources: ChunkSource[] },
  tx?: Tx,
): Promise<void> {
  for (const batch of inBatches(sources, SOURCES_PER_TRANSACTION)) {
    const replace = (client: Tx) => replaceChunks(client, scope, batch);
    await (tx ? replace(tx) : transaction(scope.userId, replace));
  }
}

export function removeChunks(
  { sourceIds, ...scope }: Scope & { sourceIds: string[] },
  tx?: Tx,
): Promise<void> {
  return setChunks({ ...scope, sources: sourceIds.map((id) => ({ id, texts: [] })) }, tx);
}

/** The chunks that have a vector. */
export function countChunks(userId: string): Promise<number> {
  return db().chunk.count({ where: { userId, embedder: { not: "" } } });
}
