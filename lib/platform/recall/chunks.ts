import { inBatches } from "@/lib/base/collections";
import { sha256 } from "@/lib/platform/config/crypto";
import { db, lockUser, type Tx, transaction } from "@/lib/platform/db";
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
  await lockUser(tx, userId, "recall");
  const wanted = sources.flatMap(({ id, texts }) =>
    texts
      .map((text) => text.replaceAll("\0", "").trim())
      .filter(Boolean)
      .map((text) => ({
        sourceId: id,
        text,
        chunkId: sha256(`${userId}\n${kind}\n${text}`).slice(0, ID_LENGTH),
      })),
  );
  const held = { userId, kind, sourceId: { in: sources.map(({ id }) => id) } };
  const before = await tx.chunkSource.findMany({ where: held, select: { chunkId: true } });
  if (before.length > 0) await tx.chunkSource.deleteMany({ where: held });

  const added = await tx.chunk.createMany({
    data: wanted.map(({ chunkId, text }) => ({ id: chunkId, userId, kind, text })),
    skipDuplicates: true,
  });
  await tx.chunkSource.createMany({
    data: wanted.map(({ chunkId, sourceId }) => ({ chunkId, sourceId, userId, kind })),
    skipDuplicates: true,
  });
  if (before.length > 0) {
    await tx.chunk.deleteMany({
      where: { userId, id: { in: before.map(({ chunkId }) => chunkId) }, sources: { none: {} } },
    });
  }
  if (added.count > 0) await sendEvent(chunksChanged, { userId }, tx);
}

/** Replaces the texts of these sources. A text that is already stored keeps its vector; a job embeds the rest. */
export async function setChunks(
  { sources, ...scope }: Scope & { sources: ChunkSource[] },
  tx?: Tx,
): Promise<void> {
  for (const batch of inBatches(sources, SOURCES_PER_TRANSACTION)) {
    const replace = (client: Tx) => replaceChunks(client, scope, batch);
    await (tx ? replace(tx) : transaction(replace));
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
