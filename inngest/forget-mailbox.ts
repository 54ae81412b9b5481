import { clearMailCache } from "@/lib/features/loyalty";
import { mailboxDisconnected } from "@/lib/features/mail";
import { defineFunction } from "./runtime/define";

export const forgetMailbox = defineFunction({
  id: "forget-mailbox",
  event: mailboxDisconnected,
  activity: "Clearing cached mail",
  async run({ data, step }) {
    await step.run("clear", () => clearMailCache(data.userId));
  },
});
