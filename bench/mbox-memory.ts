import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { setTimeout } from "node:timers/promises";
import { MEGABYTE } from "@/lib/base/bytes";
import { commandLineToken } from "@/lib/platform/auth/command-line-token";
import { config } from "@/lib/platform/config";
import { countTasks } from "@/lib/platform/jobs/tasks";
import { OWNER_ID } from "@/lib/platform/users";
import { mboxEntry } from "./data";

function* mailbox(bytes: number) {
  for (let index = 0, sent = 0; sent < bytes; index++) {
    const entry = mboxEntry(index);
    sent += entry.length;
    yield entry;
  }
}

/** How far the process's resident memory rises, in MB, while a mailbox streams in. It includes the sender's share. */
export async function measureMboxMemory(megabytes: number): Promise<number> {
  const idle = process.memoryUsage.rss();
  let peak = idle;
  const watch = setInterval(() => {
    peak = Math.max(peak, process.memoryUsage.rss());
  }, 20);

  const headers = { authorization: `Bearer ${commandLineToken()}` };
  const upload = request(`${config().url}/api/import?name=takeout.mbox`, { method: "POST", headers });
  const [[response]] = await Promise.all([
    once(upload, "response"),
    pipeline(mailbox(megabytes * MEGABYTE), upload),
  ]);
  const reply = await text(response);
  clearInterval(watch);
  if (response.statusCode !== 202) throw new Error(`The mbox was refused: ${reply}`);
  // Reading its receipts would otherwise disturb the next figure.
  while ((await countTasks(OWNER_ID)).pending > 0) await setTimeout(200);
  return (peak - idle) / MEGABYTE;
}
