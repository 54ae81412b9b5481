import { CATEGORY_LABELS, categorySchema } from "@/lib/catalog/categories";
import { purchasesById } from "@/lib/features/purchases";
import { db, type Tx } from "@/lib/platform/db";
import { removeChunks, setChunks } from "@/lib/platform/recall/chunks";

const MOST_ITEMS_INDEXED = 50;

/** The texts hold no date or amount, so that a thousand coffees at one café share one embedding. */
export async function indexMemories(tx: Tx, userId: string, ids: string[]): Promise<void> {
  const memories = await tx.memory.findMany({
    where: { id: { in: ids } },
    select: {
      id: true,
      description: true,
      merchant: true,
      builtInCategory: true,
      purchaseId: true,
    },
  });
  const purchases = await purchasesById(
    userId,
    memories.map(({ purchaseId }) => purchaseId),
    tx,
  );
  const sources = memories.map(({ id, description, merchant, builtInCategory, purchaseId }) => {
    const category = categorySchema.parse(builtInCategory);
    const about = [
      description,
      ...(description.includes(merchant) ? [] : [merchant]),
      ...(category === "other" ? [] : [CATEGORY_LABELS[category]]),
    ];
    const items = purchases.get(purchaseId)?.items.slice(0, MOST_ITEMS_INDEXED) ?? [];
    return { id, texts: [about.join(", "), ...items.map(({ name }) => `${name} from ${merchant}`)] };
  });
  await setChunks({ userId, kind: "purchase", sources }, tx);
}

/** A memory goes with its bank row by cascade, which recall does not see. */
export async function unindexLostMemories(userId: string): Promise<void> {
  const lost = await db().$queryRaw<{ id: string }[]>`
    SELECT "sourceId" AS id FROM "ChunkSource" WHERE "userId" = ${userId} AND kind = 'purchase'
    EXCEPT SELECT id FROM "Memory" WHERE "userId" = ${userId}`;
  await removeChunks({ userId, kind: "purchase", sourceIds: lost.map(({ id }) => id) });
}
