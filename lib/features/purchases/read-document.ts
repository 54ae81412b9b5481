import { dayIn } from "@/lib/base/dates";
import { IMPORTED, releaseIfFew } from "@/lib/features/documents/held";
import { storeEmail } from "@/lib/features/documents/store";
import { engineName, isPaidModel } from "@/lib/platform/ai/engine";
import { db, lockUser, type Tx, transaction } from "@/lib/platform/db";
import type { Email, EmailFate } from "@/lib/platform/db/generated/client";
import { getUser } from "@/lib/platform/users";
import { hasSample } from "@/lib/platform/users/sample-mode";
import { messagesToSplit } from "@/lib/readers/document/attached-messages";
import { parseMessage } from "@/lib/readers/document/parse-message";
import { readMail } from "@/lib/readers/receipt/read-receipt";
import type { ReaderSettings, Reading } from "@/lib/readers/receipt/reading";
import type { EmailRef } from "./contract";
import { type FiledReading, keysOf } from "./orders/members";
import { columnsOf } from "./orders/resolve";
import { ORDERS_LOCK, settleOrders } from "./orders/settle";

interface Fate {
  fate: EmailFate;
  fateReason: string | null;
  readBy?: string | null;
}

/** False when the mail has been removed meanwhile. */
async function setFate(tx: Tx, { userId, emailId }: EmailRef, data: Fate): Promise<boolean> {
  const { count } = await tx.email.updateMany({ where: { id: emailId, userId }, data });
  return count > 0;
}

export async function markUnreadable(ref: EmailRef, reason: string, tx: Tx = db()): Promise<void> {
  await setFate(tx, ref, { fate: "failed", fateReason: reason });
}

function fillGaps(reading: Reading, email: Email, { currency, timeZone }: ReaderSettings): FiledReading {
  return {
    ...reading,
    merchant: reading.merchant ?? "Unknown merchant",
    currency: reading.currency ?? currency,
    date: reading.date ?? dayIn(timeZone, email.sentAt),
  };
}

async function savePurchase(tx: Tx, { userId, emailId }: EmailRef, reading: FiledReading, engine: string) {
  const before = await tx.purchaseContext.findMany({ where: { emailId, userId } });
  const read = { reading, engine, ...keysOf(reading) };
  const after = await tx.purchaseContext.upsert({
    where: { emailId, userId },
    create: { userId, emailId, ...columnsOf(reading), ...read },
    update: read,
  });
  await settleOrders(tx, userId, [...before, after]);
}

/** Read again, a mail may turn out to be no purchase. What the user has vouched for or deleted stays as it is. */
async function dropPurchase(tx: Tx, { userId, emailId }: EmailRef) {
  const row = await tx.purchaseContext.findFirst({ where: { emailId, userId, editedAt: null } });
  if (!row) return;
  await tx.purchaseContext.delete({ where: { id: row.id, userId } });
  await settleOrders(tx, userId, [row]);
}

const describeCancellation = ({ orderId }: Reading) =>
  orderId
    ? `A cancellation for order ${orderId}.`
    : "A cancellation with no order number, so no purchase was changed.";

async function readStored(email: Email, ref: EmailRef): Promise<void> {
  const { userId, source } = email;
  const message = await parseMessage(email.raw);
  const attached = await messagesToSplit(message);
  if (attached.length > 0) {
    // One mail gives at most one purchase, so each becomes a mail of its own.
    const fate = isPaidModel() && IMPORTED.includes(source) ? "held" : "waiting";
    const ids: string[] = [];
    for (const raw of attached) ids.push((await storeEmail({ userId, raw, source, fate })).id);
    if (fate === "held") await releaseIfFew(userId, ids);
    await setFate(db(), ref, {
      fate: "read",
      fateReason: `Its ${attached.length} attached messages are read one by one.`,
    });
    return;
  }

  const { currency, timeZone } = await getUser(userId);
  const withoutModel = await hasSample(userId);
  const { outcome, engine } = await readMail(message, { userId, currency, timeZone, withoutModel });
  await transaction(async (tx) => {
    await lockUser(tx, userId, ORDERS_LOCK);
    if (outcome.kind === "none") {
      await setFate(tx, ref, { fate: "not_a_purchase", fateReason: outcome.reason, readBy: engine });
      return dropPurchase(tx, ref);
    }
    const fateReason = outcome.kind === "cancellation" ? describeCancellation(outcome) : null;
    if (!(await setFate(tx, ref, { fate: "read", fateReason, readBy: engine }))) return;
    await savePurchase(tx, ref, fillGaps(outcome, email, { currency, timeZone }), engine ?? engineName());
  });
}

/** Reads a stored mail and records its fate. Safe to run again. */
export async function readEmail(ref: EmailRef): Promise<void> {
  const email = await db().email.findFirst({ where: { id: ref.emailId, userId: ref.userId } });
  if (email) await readStored(email, ref);
}
