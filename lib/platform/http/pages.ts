import { z } from "zod";
import { AppError } from "@/lib/base/errors";
import { parseStorableJson } from "./input";

export const pageQuery = z.object({
  limit: z.coerce.number().int().min(1).max(500).default(100),
  cursor: z.string().optional().describe("The `next` of the page before"),
});

export interface Page<Item> {
  items: Item[];
  next: string | null;
}

export const pageOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ items: z.array(item), next: z.string().nullable() });

/** Fetch `limit + 1` rows: the extra one shows that there is a next page. `cursorOf` gives any JSON value. */
export function toPage<Row>(rows: Row[], limit: number, cursorOf: (row: Row) => unknown): Page<Row> {
  const items = rows.slice(0, limit);
  const last = items.at(-1);
  const hasMore = rows.length > limit && last !== undefined;
  return { items, next: hasMore ? Buffer.from(JSON.stringify(cursorOf(last))).toString("base64url") : null };
}

export function decodeCursor<T>(cursor: string | undefined, schema: z.ZodType<T>): T | null {
  if (!cursor) return null;
  try {
    return schema.parse(parseStorableJson(Buffer.from(cursor, "base64url").toString("utf8")));
  } catch (cause) {
    throw new AppError("invalid", "That cursor is not one that this list gave out.", { cause });
  }
}
