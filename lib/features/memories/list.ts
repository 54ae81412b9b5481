import { z } from "zod";
import { daySchema } from "@/lib/base/dates";
import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { decodeCursor, type Page, toPage } from "@/lib/platform/http/pages";
import type { Filters, MemoryView } from "./contract";
import { conditionOf } from "./filters";
import { findByMeaning, searchOf } from "./search";
import { viewsOf } from "./view";

export const dayCursorSchema = z.tuple([daySchema, z.string()]);

/** Newest first. */
export async function listMemories({
  userId,
  limit,
  cursor,
  isByWordOnly,
  ...filters
}: Filters & { userId: string; limit: number; cursor?: string; isByWordOnly?: boolean }): Promise<
  Page<MemoryView>
> {
  const [condition, words] = [conditionOf(userId, filters), await searchOf(userId, filters.q)];
  const after = decodeCursor(cursor, dayCursorSchema);
  const older = after
    ? Prisma.sql`(m.date, m.id) < (${after[0]}::text::date, ${after[1]})`
    : Prisma.sql`true`;
  const rows = await db().$queryRaw<{ id: string; day: string }[]>`
    SELECT id, to_char(date, 'YYYY-MM-DD') AS day FROM "Memory" m WHERE ${condition} AND ${words} AND ${older}
    ORDER BY date DESC, id DESC LIMIT ${limit + 1}`;
  const { items, next } = toPage(rows, limit, ({ day, id }) => [day, id]);
  const found = await viewsOf(
    userId,
    items.map(({ id }) => id),
  );
  if (next || isByWordOnly || !filters.q?.trim()) return { items: found, next };

  const similar = await viewsOf(
    userId,
    await findByMeaning(userId, filters.q, Prisma.sql`${condition} AND NOT (${words})`),
  );
  const marked = similar.map((view) => ({ ...view, foundByMeaning: true as const }));
  return { items: [...found, ...marked].slice(0, limit), next };
}
