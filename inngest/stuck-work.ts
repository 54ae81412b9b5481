import { listStuckTasks } from "@/lib/events/tasks";
import { functions } from "./functions";
import { isSchedule } from "./runtime/define";

const ACTIVITIES = new Map(
  functions.flatMap((definition) =>
    isSchedule(definition) ? [] : [[definition.event.name, definition.activity] as const],
  ),
);

export type StuckWork = Awaited<ReturnType<typeof listStuckWork>>[number];

/** The user's failed and paused tasks, each named as its function names it. */
export async function listStuckWork(userId: string) {
  const tasks = await listStuckTasks(userId);
  return tasks.map((task) => ({ ...task, activity: ACTIVITIES.get(task.event) ?? "Background work" }));
}
