import { randomUUID } from "node:crypto";
import { dayIn } from "@/lib/base/dates";
import { AppError } from "@/lib/base/errors";
import { storeDocument } from "@/lib/features/documents";
import { sha256 } from "@/lib/platform/config/crypto";
import { db } from "@/lib/platform/db";
import { getUser } from "@/lib/platform/users";
import { encodeEntry } from "@/lib/readers/receipt/entry";
import type { NewPurchase } from "./contract";
import { readDocument } from "./read-document";

/** Stores what the user typed as a document, so that it is corrected, deleted and archived like any other. */
export async function addByHand(
  userId: string,
  { key = randomUUID(), ...typed }: NewPurchase,
): Promise<string> {
  const user = await getUser(userId);
  const { currency = user.currency, date = dayIn(user.timeZone) } = typed;
  const { id: documentId } = await storeDocument({
    userId,
    kind: "entry",
    source: "file",
    raw: encodeEntry({ ...typed, currency, date }),
    identity: {
      fingerprint: sha256(`entry ${key}`),
      subject: typed.words,
      fromName: "Added by hand",
      fromAddress: "",
      sentAt: new Date(),
    },
  });
  // Its job would read it too, but may be behind a long import.
  await readDocument({ userId, documentId });
  const purchase = await db().purchaseContext.findFirst({
    where: { userId, documentId },
    select: { id: true },
  });
  if (!purchase)
    throw new AppError("conflict", "You erased this purchase for good, so it is not added again.");
  return purchase.id;
}
