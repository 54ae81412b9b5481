import { countWaitingMail, giveUpOnWaitingMail } from "@/lib/features/documents/waiting";
import { mailReceived } from "@/lib/features/mail/events";
import { markUnreadable, readEmail } from "@/lib/features/purchases/read-document";
import { readWaitingMail } from "@/lib/features/purchases/read-waiting";
import { defineFunction } from "./runtime/define";

export const readReceipt = defineFunction({
  id: "read-receipt",
  event: mailReceived,
  activity: "Reading a receipt",
  // Most of a run is spent waiting for the model.
  concurrency: 4,
  run: ({ data: { userId, emailId }, step }) =>
    step.run("read", () => (emailId ? readEmail({ userId, emailId }) : readWaitingMail(userId))),
  async onFailure({ data: { userId, emailId }, reason }) {
    if (emailId) await markUnreadable({ userId, emailId }, reason);
  },
  backlog: { count: countWaitingMail, giveUp: giveUpOnWaitingMail },
});
