import { closeOverdueScans } from "@/lib/features/loyalty";
import { defineSchedule } from "./runtime/define";

export const closeOverdue = defineSchedule({
  id: "close-overdue-scans",
  cron: "*/5 * * * *",
  async run({ step }) {
    await step.run("close", closeOverdueScans);
  },
});
