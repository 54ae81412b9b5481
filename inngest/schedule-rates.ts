import { refreshRates } from "@/lib/features/spending";
import { defineSchedule } from "./runtime/define";

/** Hourly, since a laptop may be asleep at any one hour. It fetches once a day. */
export const scheduleRates = defineSchedule({
  id: "schedule-rates",
  cron: "41 * * * *",
  async run({ step }) {
    await step.run("refresh", refreshRates);
  },
});
