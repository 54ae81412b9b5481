import { requestAllSyncs } from "@/lib/features/mail";
import { defineSchedule } from "./runtime/define";

export const scheduleMailSync = defineSchedule({
  id: "schedule-mail-sync",
  cron: "*/10 * * * *",
  async run({ step }) {
    await step.run("request", requestAllSyncs);
  },
});
