import { sweepTasks } from "@/lib/events/lifecycle";
import { defineSchedule } from "./runtime/define";

export const sweep = defineSchedule({
  id: "sweep",
  cron: "* * * * *",
  run: ({ step }) => step.run("requeue", sweepTasks),
});
