import { isAppError } from "@/lib/base/errors";
import { wordSet } from "@/lib/base/word-list";
import { classifyProduct } from "@/lib/catalog/products/classify";
import { stem } from "@/lib/catalog/products/words";
import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { log } from "@/lib/platform/log";
import { embedQuery, type Hit, searchChunks } from "@/lib/platform/recall/search";

const FILLER = wordSet(
  `a, an, the, that, this, those, these, my, our, i, we, me, from, at, of, for, in, on, to, and, some, bought, got
  ordered, thing`,
);
const MOST_WORDS = 8;

/** What a word's singular and plural both start with. */
function rootOf(word: string): string {
  const singular = word.endsWith("s") ? stem(word) : word;
  const root = [singular, singular.slice(0, -1)].find((start) => word.startsWith(start));
  return root ?? word;
}

function patternsOf(text: string): string[] {
  // Accents stay, since the database compares them.
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const telling = words.filter((word) => !FILLER.has(word));
  // \m is the start of a word, so "ring" does not find "spring".
  return (telling.length > 0 ? telling : words).slice(0, MOST_WORDS).map((word) => `\\m${rootOf(word)}`);
}

function holdingText(userId: string, condition: Prisma.Sql): Prisma.Sql {
  // IS TRUE makes the planner hash the ids once. As a join, on tables with no statistics yet, it loops for seconds.
  return Prisma.sql`(m.id IN (
    SELECT "sourceId" FROM "ChunkSource" WHERE "chunkId" = ANY(ARRAY(
      SELECT id FROM "Chunk" WHERE "userId" = ${userId} AND kind = 'purchase' AND ${condition})))) IS TRUE`;
}

/** A condition on memories `m`. It reads recall's distinct texts, which are far fewer than the memories. */
export function hasWords(userId: string, text: string): Prisma.Sql {
  const tests = patternsOf(text).map(
    (pattern) => Prisma.sql`replace(text, '''', '') ~* ${pattern} OR text ~* ${pattern}`,
  );
  return tests.length > 0 ? holdingText(userId, Prisma.join(tests, ") AND (", "(", ")")) : Prisma.sql`false`;
}

const TEXTS_CONSIDERED = 20;
const MOST_BY_MEANING = 8;
const MEMORIES_PER_TEXT = 3;
/** No cosine means "related" for every embedder, so these only trim the tail of a ranking. */
const LEAST_SIMILARITY = 0.35;
const BEHIND_THE_BEST = 0.1;

function relevant(text: string, hits: Hit[]): Hit[] {
  const family = classifyProduct(text)?.family;
  const ofFamily = hits.filter((hit) => family !== undefined && classifyProduct(hit.text)?.family === family);
  if (ofFamily.length > 0) return ofFamily;
  const least = Math.max(LEAST_SIMILARITY, (hits[0]?.similarity ?? 0) - BEHIND_THE_BEST);
  return hits.filter(({ similarity }) => similarity >= least);
}

async function closestTexts(userId: string, text: string): Promise<Hit[]> {
  try {
    const query = await embedQuery({ userId, text });
    return relevant(
      text,
      await searchChunks({ userId, query, limits: { purchase: TEXTS_CONSIDERED }, sourcesPerText: 0 }),
    );
  } catch (err) {
    if (!isAppError(err)) throw err;
    log.warn({ err, userId }, "could not search by meaning; searched by word alone");
    return [];
  }
}

/** The ids of the memories closest in meaning, among those that meet `condition`. */
export async function findByMeaning(userId: string, text: string, condition: Prisma.Sql): Promise<string[]> {
  const ids = new Set<string>();
  for (const hit of await closestTexts(userId, text)) {
    if (ids.size >= MOST_BY_MEANING) break;
    const rows = await db().$queryRaw<{ id: string }[]>`
      SELECT id FROM "Memory" m WHERE ${condition} AND ${holdingText(userId, Prisma.sql`text = ${hit.text}`)}
      ORDER BY date DESC LIMIT ${MEMORIES_PER_TEXT}`;
    for (const { id } of rows) ids.add(id);
  }
  return [...ids].slice(0, MOST_BY_MEANING);
}
