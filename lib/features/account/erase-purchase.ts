import { eraseFromVerdicts } from "@/lib/features/checkout";
import { deleteDocuments, findWrappers, listDocuments, rememberErased } from "@/lib/features/documents";
import { eraseFromCards } from "@/lib/features/loyalty";
import { eraseMemories } from "@/lib/features/memories";
import { findOrder, type PurchaseRecord, settleOrders } from "@/lib/features/purchases";
import type { PurchaseRef } from "@/lib/features/purchases/contract";
import { db, type Tx, transaction } from "@/lib/platform/db";
import { withScrub } from "@/lib/platform/db/scrub";
import { hasSample } from "@/lib/platform/users/sample-mode";

const documentsOf = (userId: string, order: PurchaseRecord[], tx: Tx) =>
  listDocuments(userId, { ids: order.map(({ documentId }) => documentId) }, tx);

async function eraseRows(ref: PurchaseRef): Promise<void> {
  const { userId } = ref;
  const known = await documentsOf(userId, await findOrder(db(), ref), db());
  const wrappers = await findWrappers(
    userId,
    known.map(({ fingerprint }) => fingerprint),
  );
  await transaction(userId, async (tx) => {
    const order = await findOrder(tx, ref);
    const documents = [...(await documentsOf(userId, order, tx)), ...wrappers];
    await eraseMemories(
      tx,
      userId,
      order.map(({ id }) => id),
    );
    await eraseFromCards(tx, userId, documents);
    await eraseFromVerdicts(tx, userId, order);
    await deleteDocuments(
      tx,
      userId,
      documents.map(({ id }) => id),
    );
    await settleOrders(tx, userId, order);
    if (!(await hasSample(userId, tx)))
      await rememberErased(
        tx,
        userId,
        documents.map(({ fingerprint }) => fingerprint),
      );
  });
}

/** Removes a purchase, its mails and what was read from them. Only each mail's fingerprint is kept. */
export const erasePurchase = (ref: PurchaseRef): Promise<void> => withScrub(() => eraseRows(ref));
