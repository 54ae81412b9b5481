// What the sample's withdrawal bought: one purchase with a paper receipt, and one that was typed in.
import { addDays, type Day } from "@/lib/base/dates";
import { insertReadDocument } from "@/lib/features/documents";
import { filedReadingSchema, savePurchases } from "@/lib/features/purchases";
import { BUILT_IN } from "@/lib/platform/ai/engine";
import { sha256 } from "@/lib/platform/config/crypto";
import type { Tx } from "@/lib/platform/db";
import { encodeEntry, readEntry } from "@/lib/readers/receipt/entry";
import { linesAsPrinted } from "@/lib/readers/receipt/till/lines";
import { readTill } from "@/lib/readers/receipt/till/read-till";
import paper from "./story/paper.json";
import { SAMPLE_CURRENCY } from "./story/types";

const VEGETABLES = { words: "Vegetables at the farmers market", amount: "14.00", currency: SAMPLE_CURRENCY };

function cashDocuments(today: Day) {
  const [photographed, typed] = [addDays(today, -3), addDays(today, -8)];
  const entry = encodeEntry({ ...VEGETABLES, date: typed, paidInCash: true });
  // Its lines come with it, which spares starting the recogniser. It prints no date, since the story's days move.
  const till = readTill(linesAsPrinted(paper.lines), { currency: SAMPLE_CURRENCY, today });
  return [
    {
      kind: "picture" as const,
      raw: Buffer.from(paper.jpeg, "base64"),
      names: { subject: "sample-receipt.jpg", fromName: "A picture" },
      reading: filedReadingSchema.parse({ ...till, date: photographed }),
    },
    {
      kind: "entry" as const,
      raw: entry,
      names: { subject: VEGETABLES.words, fromName: "Added by hand" },
      reading: filedReadingSchema.parse(readEntry(entry)),
    },
  ];
}

export async function storeSampleCash(tx: Tx, userId: string, today: Day): Promise<void> {
  const purchases = [];
  for (const { kind, raw, names, reading } of cashDocuments(today)) {
    const sentAt = new Date(`${reading.date}T12:00:00Z`);
    const identity = { ...names, fingerprint: sha256(raw), fromAddress: "", sentAt };
    const documentId = await insertReadDocument(tx, {
      userId,
      kind,
      raw,
      identity,
      status: "read",
      readBy: BUILT_IN,
    });
    purchases.push({ documentId, reading, engine: BUILT_IN });
  }
  await savePurchases(tx, userId, purchases);
}
