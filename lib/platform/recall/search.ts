import { db } from "@/lib/platform/db";
import { type ChunkKind, Prisma } from "@/lib/platform/db/generated/client";
import { currentEmbedder } from "./embedder";
import { embeddingText } from "./embedding-text";
import { toVectorSql } from "./vector";

export interface Query {
  embedder: string;
  vector: number[];
}

export interface Hit {
  kind: ChunkKind;
  text: string;
  /** The cosine. It ranks hits, but no threshold of it means "the same kind of thing". */
  similarity: number;
  /** Greatest first. */
  sourceIds: string[];
}

export async function embedQuery({
  userId,
  text,
  signal,
}: {
  userId: string;
  text: string;
  signal?: AbortSignal;
}): Promise<Query> {
  const embedder = currentEmbedder();
  const [vector = []] = await embedder.embed([embeddingText(text, "query")], {
    userId,
    signal,
    urgent: true,
  });
  return { embedder: embedder.name, vector };
}

interface Search {
  userId: string;
  query: Query;
  /** How many texts of each kind. One search for several kinds has the database parse the vector once. */
  limits: Partial<Record<ChunkKind, number>>;
  sourcesPerText?: number;
}

/** An exact scan of the user's distinct texts, closest first. Vectors from another embedder are not looked at. */
export function searchChunks({ userId, query, limits, sourcesPerText = 5 }: Search): Promise<Hit[]> {
  const wanted = Object.entries(limits).map(
    ([kind, most]) => Prisma.sql`(${kind}::"ChunkKind", ${most}::int)`,
  );
  // Vectors have unit length, so the inner product is the cosine, and is cheaper.
  // The query vector is a subquery so that it is parsed once, not for every row.
  return db().$queryRaw<Hit[]>`
    SELECT wanted.kind::text, text, -distance AS similarity, ARRAY(
      SELECT "sourceId" FROM "ChunkSource" WHERE "chunkId" = closest.id
      ORDER BY "sourceId" DESC LIMIT ${sourcesPerText}
    ) AS "sourceIds"
    FROM (VALUES ${Prisma.join(wanted)}) AS wanted(kind, most), LATERAL (
      SELECT id, text, embedding <#> (SELECT ${toVectorSql(query.vector)}) AS distance FROM "Chunk"
      WHERE "userId" = ${userId} AND kind = wanted.kind AND embedder = ${query.embedder}
      ORDER BY distance LIMIT wanted.most
    ) AS closest
    ORDER BY distance`;
}
