import { mailboxSyncRequested } from "@/lib/mail/events";
import { downloadQueuedMail, noteSyncProblem, queueNewMail } from "@/lib/mail/mailboxes/sync";
import { defineFunction } from "./runtime/define";

/** A long backfill hands over to a new run, which also picks up the mail that came meanwhile. */
const TURNS_PER_RUN = 15;

export const syncMailbox = defineFunction({
  id: "sync-mailbox",
  event: mailboxSyncRequested,
  activity: "Fetching mail",
  concurrency: 4,
  async run({ data, step }) {
    await step.run("list", () => queueNewMail(data));
    for (let turn = 0; turn < TURNS_PER_RUN; turn++) {
      if (!(await step.run(`download-${turn}`, () => downloadQueuedMail(data)))) return;
    }
    await step.sendEvent("continue", mailboxSyncRequested, data);
  },
  onFailure: ({ data, reason }) => noteSyncProblem(data, reason),
});
