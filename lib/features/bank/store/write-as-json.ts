import { inBatches } from "@/lib/base/collections";
import { Prisma } from "@/lib/platform/db/generated/client";

const BATCH_SIZE = 1000;

/** Prisma's createMany spends several times as long building its query. */
export async function writeAsJson<Item>(
  items: Item[],
  write: (json: string) => Promise<unknown>,
): Promise<void> {
  for (const batch of inBatches(items, BATCH_SIZE)) await write(JSON.stringify(batch));
}

/** Goes after `=`, for a JSON list of ids. */
export const anyOfIds = (json: string): Prisma.Sql =>
  Prisma.sql`ANY(ARRAY(SELECT json_array_elements_text(${json}::text::json)))`;
