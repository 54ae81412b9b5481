import { inBatches } from "@/lib/base/collections";

const BATCH_SIZE = 1000;

/** Prisma's createMany spends several times as long building its query. */
export async function writeAsJson<Item>(
  items: Item[],
  write: (json: string) => Promise<unknown>,
): Promise<void> {
  for (const batch of inBatches(items, BATCH_SIZE)) await write(JSON.stringify(batch));
}
