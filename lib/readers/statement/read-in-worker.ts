import { on } from "node:events";
import { Worker } from "node:worker_threads";
import { AppError } from "@/lib/base/errors";
import { workerPath } from "@/lib/platform/config/package-root";
import type { ReadOptions, Statement } from "./statement";
import type { WorkerInput, WorkerMessage } from "./statement-worker";

/** What `readStatement` gives or throws, while this thread stays free. */
export async function readInWorker(
  bytes: Uint8Array,
  { recall, ...options }: ReadOptions,
): Promise<Statement> {
  const answered = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const worker = new Worker(/* turbopackIgnore: true */ workerPath("statement"), {
    execArgv: [],
    workerData: { bytes, options, answered } satisfies WorkerInput,
  });
  try {
    for await (const [sent] of on(worker, "message", { close: ["exit"] })) {
      const message: WorkerMessage = sent;
      if ("statement" in message) return message.statement;
      if ("refusal" in message) {
        const { code, message: text, details } = message.refusal;
        throw new AppError(code, text, { details });
      }
      worker.postMessage(recall?.(message.source) ?? {});
      Atomics.add(answered, 0, 1);
      Atomics.notify(answered, 0);
    }
    throw new Error("The statement's reader ended without an answer");
  } finally {
    await worker.terminate();
  }
}
