import { mailboxDisconnected } from "@/lib/mail/events";
import { clearMailCache } from "@/lib/memberships/scan/scans";
import { defineFunction } from "./runtime/define";

export const forgetMailbox = defineFunction({
  id: "forget-mailbox",
  event: mailboxDisconnected,
  activity: "Clearing cached mail",
  async run({ data, step }) {
    await step.run("clear", () => clearMailCache(data.userId));
  },
});
