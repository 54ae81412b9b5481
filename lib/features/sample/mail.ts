import { type Day, dayIn } from "@/lib/base/dates";
import { identityOf, insertReadDocument } from "@/lib/features/documents";
import { saveReadMail } from "@/lib/features/loyalty";
import { filedReadingSchema, readWithEngine, savePurchases } from "@/lib/features/purchases";
import { BUILT_IN } from "@/lib/platform/ai/engine";
import type { Tx } from "@/lib/platform/db";
import { parseMessage } from "@/lib/readers/document/parse-message";
import { visibleText } from "@/lib/readers/document/visible-text";
import { readLoyalty } from "@/lib/readers/loyalty/read-loyalty";
import { loyaltyMail, receiptMail } from "./story/mail";
import { SAMPLE_CURRENCY } from "./story/types";

const READER = { userId: null, currency: SAMPLE_CURRENCY, timeZone: "UTC", withoutModel: true };

async function read(raw: Uint8Array) {
  const message = await parseMessage(raw);
  const identity = identityOf(message);
  const loyalty = readLoyalty({ ...message, text: visibleText(message) }, dayIn("UTC", identity.sentAt));
  return { raw, identity, ...loyalty, ...(await readWithEngine(message, READER)) };
}

type ReadMail = Awaited<ReturnType<typeof read>>;

/** Read here and not by jobs, which would call a model and which loading would have to wait for. */
export async function readSampleMail(today: Day): Promise<ReadMail[]> {
  const mails = [];
  for (const raw of [...receiptMail(today), ...loyaltyMail(today)]) mails.push(await read(await raw));
  return mails;
}

export async function storeSampleMail(tx: Tx, userId: string, mails: ReadMail[]): Promise<void> {
  const purchases = [];
  for (const { raw, identity, sightings, report, outcome, engine, terms } of mails) {
    const status =
      outcome.kind === "none"
        ? ({ status: "not_a_purchase", statusReason: outcome.reason } as const)
        : ({ status: "read" } as const);
    const documentId = await insertReadDocument(tx, {
      userId,
      raw,
      identity,
      readBy: engine,
      terms: terms ?? undefined,
      ...status,
    });
    const finds = sightings.map((sighting) => ({ ...sighting, sentAt: identity.sentAt }));
    await saveReadMail(tx, userId, { ...identity, emailId: documentId, finds, report });
    if (outcome.kind !== "none")
      purchases.push({ documentId, reading: filedReadingSchema.parse(outcome), engine: BUILT_IN });
  }
  await savePurchases(tx, userId, purchases);
}
