import { refreshDueAlerts } from "@/lib/features/alerts";
import { defineSchedule } from "./runtime/define";

/** Deadlines come nearer with nothing else changing. Each user is checked once a day. */
export const checkAlerts = defineSchedule({
  id: "check-alerts",
  cron: "3,33 * * * *",
  async run({ step }) {
    await step.run("refresh", refreshDueAlerts);
  },
});
