import { setTimeout } from "node:timers/promises";
import { documentReceived } from "@/lib/features/documents";
import { hasModel } from "@/lib/platform/ai/engine";
import { daysStale } from "@/lib/platform/jobs/stale-days";
import { countTasks } from "@/lib/platform/jobs/tasks";
import { embedNextChunks } from "@/lib/platform/recall/embed-chunks";
import { chunksChanged } from "@/lib/platform/recall/events";
import { defineFunction } from "./runtime/define";
import { workInTurns } from "./runtime/in-turns";

const LOOK_AGAIN_MS = 250;

/** With no model, embedding would take processor time from reading and matching, which the totals wait for. */
async function embedNext(userId: string): Promise<boolean> {
  const givesWay =
    !hasModel() && (await countTasks(userId, [documentReceived.name, daysStale.name])).pending > 0;
  if (!givesWay) return embedNextChunks(userId);
  if (!(await embedNextChunks(userId, "note"))) await setTimeout(LOOK_AGAIN_MS);
  return true;
}

export const embedChunks = defineFunction({
  id: "embed-chunks",
  event: chunksChanged,
  activity: "Indexing notes and purchases",
  concurrency: 3,
  run: ({ data, step }) => workInTurns({ step, event: chunksChanged, data }, () => embedNext(data.userId)),
});
