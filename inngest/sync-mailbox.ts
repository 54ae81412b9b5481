import { downloadQueuedMail, mailboxSyncRequested, noteSyncProblem, queueNewMail } from "@/lib/features/mail";
import { deferEvents } from "@/lib/platform/jobs/defer";
import { defineFunction } from "./runtime/define";

/** Then a long backfill goes on in a new run, which lets others in and picks up the mail that came meanwhile. */
const TURNS_PER_RUN = 2;

export const syncMailbox = defineFunction({
  id: "sync-mailbox",
  event: mailboxSyncRequested,
  activity: "Fetching mail",
  concurrency: 4,
  async run({ data, step }) {
    await step.run("list", () => queueNewMail(data));
    const download = () => deferEvents(data.userId, () => downloadQueuedMail(data));
    for (let turn = 0; turn < TURNS_PER_RUN; turn++) {
      if (!(await step.run(`turn-${turn}`, download))) return;
    }
    await step.sendEvent("go-on", mailboxSyncRequested, data);
  },
  onFailure: ({ data, reason }) => noteSyncProblem(data, reason),
});
