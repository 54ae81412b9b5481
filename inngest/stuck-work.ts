import { dismissFailedTasks, groupTasks, UNEXPECTED_FAILURE } from "@/lib/platform/jobs/tasks";
import { chunksChanged } from "@/lib/platform/recall/events";
import { functions } from "./functions";
import { isSchedule } from "./runtime/define";

const BY_EVENT = new Map(
  functions.flatMap((definition) =>
    isSchedule(definition) ? [] : [[definition.event.name, definition] as const],
  ),
);

/** The user's tasks by kind, status and cause. One that works through a backlog counts as all that is in it. */
async function listWork(userId: string) {
  return Promise.all(
    (await groupTasks(userId)).map(async ({ hasBatch, ...group }) => {
      const definition = BY_EVENT.get(group.event);
      const backlog = hasBatch ? await definition?.backlog?.count(userId) : 0;
      return {
        ...group,
        activity: definition?.activity ?? "Background work",
        count: group.count + (backlog ? backlog - 1 : 0),
      };
    }),
  );
}

export async function countWork(userId: string) {
  const counts = { pending: 0, indexing: 0, failed: 0, paused: 0 };
  for (const { event, status, count } of await listWork(userId)) {
    counts[status] += count;
    if (event === chunksChanged.name && status === "pending") counts.indexing += count;
  }
  return counts;
}

export type StuckWork = Awaited<ReturnType<typeof listStuckWork>>[number];

/** The user's failed and paused work, each named as its function names it. */
export async function listStuckWork(userId: string) {
  return (await listWork(userId))
    .filter(({ status }) => status !== "pending")
    .map((work) => ({ ...work, reason: work.reason ?? UNEXPECTED_FAILURE }));
}

export async function dismissFailedWork(userId: string, event: string): Promise<void> {
  const batch = (await groupTasks(userId)).find(
    (group) => group.event === event && group.status === "failed" && group.hasBatch,
  );
  // Its backlog would otherwise look as if it were still being worked on.
  if (batch) await BY_EVENT.get(event)?.backlog?.giveUp(userId, batch.reason ?? UNEXPECTED_FAILURE);
  await dismissFailedTasks(userId, event);
}
