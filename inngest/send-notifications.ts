import { deliverDue } from "@/lib/features/notifications";
import { news } from "@/lib/features/overview";
import { defineSchedule } from "./runtime/define";

export const sendNotifications = defineSchedule({
  id: "send-notifications",
  cron: "6-56/10 * * * *",
  async run({ step }) {
    await step.run("deliver", () => deliverDue(news));
  },
});
