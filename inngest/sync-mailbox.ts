import { mailboxSyncRequested } from "@/lib/mail/events";
import { downloadQueuedMail, noteSyncProblem, queueNewMail } from "@/lib/mail/mailboxes/sync";
import { defineFunction } from "./runtime/define";
import { workInTurns } from "./runtime/in-turns";

export const syncMailbox = defineFunction({
  id: "sync-mailbox",
  event: mailboxSyncRequested,
  activity: "Fetching mail",
  concurrency: 4,
  async run({ data, step }) {
    await step.run("list", () => queueNewMail(data));
    // Each new run of a long backfill also picks up the mail that came meanwhile.
    await workInTurns({ step, event: mailboxSyncRequested, data, turns: 15 }, () => downloadQueuedMail(data));
  },
  onFailure: ({ data, reason }) => noteSyncProblem(data, reason),
});
