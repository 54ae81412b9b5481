import { mailReceived } from "@/lib/mail/events";
import { markUnreadable, readEmail } from "@/lib/purchases/read-email";
import { defineFunction } from "./runtime/define";

export const readReceipt = defineFunction({
  id: "read-receipt",
  event: mailReceived,
  activity: "Reading a receipt",
  // Most of a run is spent waiting for the model.
  concurrency: 4,
  run: ({ data, step }) => step.run("read", () => readEmail(data)),
  onFailure: ({ data, reason }) => markUnreadable(data, reason),
});
