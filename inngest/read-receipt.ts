import {
  countWaitingMail,
  documentReceived,
  giveUpOnWaitingMail,
  markUnreadable,
} from "@/lib/features/documents";
import { readDocument, readWaitingMail } from "@/lib/features/purchases";
import { defineFunction } from "./runtime/define";

export const readReceipt = defineFunction({
  id: "read-receipt",
  event: documentReceived,
  activity: "Reading a receipt",
  // Most of a run is spent waiting for the model.
  concurrency: 4,
  run: ({ data: { userId, documentId }, step }) =>
    step.run("read", () => (documentId ? readDocument({ userId, documentId }) : readWaitingMail(userId))),
  async onFailure({ data: { userId, documentId }, reason }) {
    if (documentId) await markUnreadable({ userId, documentId }, reason);
  },
  backlog: { count: countWaitingMail, giveUp: giveUpOnWaitingMail },
});
