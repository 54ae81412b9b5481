import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { inBatches } from "@/lib/base/collections";
import { AppError } from "@/lib/base/errors";
import { processWide } from "@/lib/base/process-wide";
import { workerPath } from "@/lib/platform/config/package-root";
import { log } from "@/lib/platform/log";
import type { WorkerReply } from "./bundled-worker";
import type { Embedder, EmbedOptions } from "./embedder-type";

/** A query waits for the batch that is running, so batches are small. */
const BATCH_SIZE = 8;

/** The model holds over 100 MB, and loads in under half a second. */
const IDLE_MS = 60_000;

interface Job {
  texts: string[];
  signal?: AbortSignal;
  resolve(vectors: number[][]): void;
  reject(error: unknown): void;
}

interface Line {
  worker: Worker | null;
  idleTimer?: NodeJS.Timeout;
  isBusy: boolean;
  urgent: Job[];
  background: Job[];
}

const line = processWide<Line>("bundled-embedder", () => ({
  worker: null,
  isBusy: false,
  urgent: [],
  background: [],
}));

function startWorker(): Worker {
  // The parent's flags, such as a loader or --input-type, are not meant for the worker.
  const worker = new Worker(/* turbopackIgnore: true */ workerPath("bundled"), { execArgv: [] });
  worker.on("error", (err) => {
    log.error({ err }, "the bundled embedder stopped");
    if (line.worker === worker) line.worker = null;
  });
  worker.on("exit", (code) => {
    // Whoever waits for a reply is listening for errors, and would otherwise wait for ever.
    if (line.worker === worker) worker.emit("error", new Error(`The worker exited with code ${code}`));
  });
  return worker;
}

async function ask(texts: string[]): Promise<number[][]> {
  line.worker ??= startWorker();
  const { worker } = line;
  worker.ref();
  try {
    worker.postMessage(texts);
    const reply: WorkerReply = (await once(worker, "message"))[0];
    if ("error" in reply) throw new Error(reply.error);
    return reply.vectors;
  } catch (cause) {
    throw new AppError("unavailable", "The bundled embedder failed.", { cause });
  } finally {
    // An idle worker must not keep the process alive.
    worker.unref();
  }
}

function stopWorker(): void {
  const { worker } = line;
  line.worker = null;
  void worker?.terminate();
}

async function work(): Promise<void> {
  if (line.isBusy) return;
  clearTimeout(line.idleTimer);
  line.isBusy = true;
  const next = () => line.urgent.shift() ?? line.background.shift();
  for (let job = next(); job; job = next()) {
    if (job.signal?.aborted) job.reject(job.signal.reason);
    else await ask(job.texts).then(job.resolve, job.reject);
  }
  line.isBusy = false;
  line.idleTimer = setTimeout(stopWorker, IDLE_MS).unref();
}

function enqueue(texts: string[], { urgent, signal }: Omit<EmbedOptions, "userId">): Promise<number[][]> {
  return new Promise((resolve, reject) => {
    // The worker cannot be interrupted, but the caller need not wait for it.
    signal?.addEventListener("abort", () => reject(signal.reason), { once: true });
    (urgent ? line.urgent : line.background).push({ texts, signal, resolve, reject });
    void work();
  });
}

/** Universal Sentence Encoder lite: English, 512 dimensions, no network. */
export const bundledEmbedder: Embedder = {
  name: "bundled",
  async embed(texts, options) {
    const vectors: number[][] = [];
    for (const batch of inBatches(texts, BATCH_SIZE)) vectors.push(...(await enqueue(batch, options)));
    return vectors;
  },
};
