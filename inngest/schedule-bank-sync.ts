import { requestDueBankSyncs } from "@/lib/features/bank";
import { defineSchedule } from "./runtime/define";

/** Each connection has its own time, so a laptop that slept through it catches up within minutes. */
export const scheduleBankSync = defineSchedule({
  id: "schedule-bank-sync",
  cron: "3-59/7 * * * *",
  async run({ step }) {
    await step.run("request", requestDueBankSyncs);
  },
});
