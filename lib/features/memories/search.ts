import { groupBy } from "@/lib/base/collections";
import { isAppError } from "@/lib/base/errors";
import { fold } from "@/lib/base/text";
import { wordSet } from "@/lib/base/word-list";
import { classifyProduct } from "@/lib/catalog/products/classify";
import { stem } from "@/lib/catalog/products/words";
import { findInSources, findOrderNumber } from "@/lib/features/purchases";
import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { log } from "@/lib/platform/log";
import { embedQuery, type Hit, searchChunks } from "@/lib/platform/recall/search";
import { soleAmountIn } from "@/lib/readers/query/amount";
import { SIZE } from "./filters";

const FILLER = wordSet(
  `a, an, the, that, this, those, these, my, our, i, we, me, from, at, of, for, in, on, to, and, some, bought, got
  ordered, thing`,
);
const MOST_WORDS = 8;
/** So that "ring" does not find "spring". */
const WORD_START = "\\m";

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
  return (telling.length > 0 ? telling : words).slice(0, MOST_WORDS).map((word) => WORD_START + rootOf(word));
}

/** The accented Latin letters, in both cases, by their bare one. */
const ACCENTED = groupBy(
  Array.from({ length: 0x180 - 0xc0 }, (_, index) => String.fromCharCode(0xc0 + index)),
  fold,
);

/** So that "cafe" finds "Café", and "café" a bank's "Cafe". */
const withAnyAccents = (pattern: string) =>
  WORD_START +
  [...pattern.slice(WORD_START.length)]
    .map((letter) => `[${letter}${fold(letter)}${ACCENTED.get(fold(letter))?.join("") ?? ""}]`)
    .join("");

function holdingText(userId: string, condition: Prisma.Sql): Prisma.Sql {
  // IS TRUE makes the planner hash the ids once. As a join, on tables with no statistics yet, it loops for seconds.
  return Prisma.sql`(m.id IN (
    SELECT "sourceId" FROM "ChunkSource" WHERE "chunkId" = ANY(ARRAY(
      SELECT id FROM "Chunk" WHERE "userId" = ${userId} AND kind = 'purchase' AND ${condition})))) IS TRUE`;
}

const hasAll = (text: Prisma.Sql, patterns: string[]) =>
  Prisma.join(
    patterns.map((pattern) => Prisma.sql`replace(${text}, '''', '') ~* ${pattern} OR ${text} ~* ${pattern}`),
    ") AND (",
    "(",
    ")",
  );

const isCode = (text: string) => /^\S*\d\S*$/.test(text.trim());

/** The bank's text, and what the user added. Most rows have only the first, and most texts lack the first word. */
function inOwnText(patterns: string[], text: string): Prisma.Sql {
  const own = Prisma.sql`concat_ws(' ', m.descriptor, m.note, array_to_string(m.tags, ' '))`;
  const [word = ""] = patterns.map((pattern) => pattern.replace(WORD_START, ""));
  // A number in a bank's text is often run into its neighbours.
  const isNumber = isCode(text) && word.length > 3;
  return Prisma.sql`strpos(lower(${own}), ${word}) > 0 AND ${isNumber && patterns.length === 1 ? Prisma.sql`true` : hasAll(own, patterns)}`;
}

const isOfPurchases = (ids: string[]) => Prisma.sql`m."sourceIds" && ${ids}::text[]`;

/** A condition on memories `m`, by what they say themselves. Null when none of the user's meets it. */
export async function searchInMemories(userId: string, text: string): Promise<Prisma.Sql | null> {
  const patterns = patternsOf(text);
  if (patterns.length === 0) return null;
  const orders = await findOrderNumber(userId, text);
  const mills = soleAmountIn(text);
  const ways = [
    // Recall's distinct texts are far fewer than the memories.
    holdingText(userId, hasAll(Prisma.sql`text`, patterns.map(withAnyAccents))),
    inOwnText(patterns, text),
    ...(mills === null ? [] : [Prisma.sql`${SIZE} * 1000 = ${String(mills)}::text::numeric`]),
    ...(orders.length > 0 ? [isOfPurchases(orders)] : []),
  ];
  const condition = Prisma.join(ways, ") OR (", "((", "))");
  const found = await db().$queryRaw<
    unknown[]
  >`SELECT 1 FROM "Memory" m WHERE "userId" = ${userId} AND ${condition} LIMIT 1`;
  return found.length > 0 ? condition : null;
}

/**
 * A condition on memories `m`. A shop's mail names much that was not bought, in its menus and offers, so mail is
 * searched only for what no memory itself has.
 */
export async function searchOf(userId: string, text = ""): Promise<Prisma.Sql> {
  if (!text.trim()) return Prisma.sql`true`;
  if (patternsOf(text).length === 0) return Prisma.sql`false`;
  return (await searchInMemories(userId, text)) ?? isOfPurchases(await findInSources(userId, text));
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

/** The ids of the memories closest in meaning, among those that meet `condition`. A code or an amount has none. */
export async function findByMeaning(userId: string, text: string, condition: Prisma.Sql): Promise<string[]> {
  if ((isCode(text) && !classifyProduct(text)) || soleAmountIn(text) !== null) return [];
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
