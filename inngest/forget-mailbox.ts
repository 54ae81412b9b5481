import { clearMailCache } from "@/lib/features/loyalty/scan/scans";
import { mailboxDisconnected } from "@/lib/features/mail/events";
import { defineFunction } from "./runtime/define";

export const forgetMailbox = defineFunction({
  id: "forget-mailbox",
  event: mailboxDisconnected,
  activity: "Clearing cached mail",
  async run({ data, step }) {
    await step.run("clear", () => clearMailCache(data.userId));
  },
});
