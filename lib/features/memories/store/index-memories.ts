import { CATEGORY_LABELS, type Category } from "@/lib/catalog/categories";
import { db, type Tx } from "@/lib/platform/db";
import { removeChunks, setChunks } from "@/lib/platform/recall/chunks";

const MOST_ITEMS_INDEXED = 50;

interface Indexed {
  id: string;
  description: string;
  merchant: string;
  /** The built-in one, so that a correction embeds nothing again. */
  category: Category;
  items: { name: string }[];
}

/** The texts hold no date or amount, so that a thousand coffees at one café share one embedding. */
export async function indexMemories(tx: Tx, userId: string, memories: Indexed[]): Promise<void> {
  if (memories.length === 0) return;
  const sources = memories.map(({ id, description, merchant, category, items }) => {
    const about = [
      description,
      ...(description.includes(merchant) ? [] : [merchant]),
      ...(category === "other" ? [] : [CATEGORY_LABELS[category]]),
    ];
    const bought = items.slice(0, MOST_ITEMS_INDEXED).map(({ name }) => `${name} from ${merchant}`);
    return { id, texts: [about.join(", "), ...bought] };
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
