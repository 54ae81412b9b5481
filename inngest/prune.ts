import { pruneMboxBatches } from "@/lib/features/mail";
import { pruneUsage } from "@/lib/platform/ai/usage";
import { pruneSessions } from "@/lib/platform/auth/sessions";
import { defineSchedule } from "./runtime/define";
import { pruneStepResults } from "./runtime/memoised-steps";

export const prune = defineSchedule({
  id: "prune",
  cron: "17 * * * *",
  async run({ step }) {
    await step.run("step-results", pruneStepResults);
    await step.run("sessions", pruneSessions);
    await step.run("mbox-batches", pruneMboxBatches);
    await step.run("model-usage", pruneUsage);
  },
});
