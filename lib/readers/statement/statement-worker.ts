// Runs in a worker thread, for read-in-worker.ts.
import { parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import { type AppError, isAppError } from "@/lib/base/errors";
import { statementAnswersSchema } from "./answers";
import { readStatement } from "./read-statement";
import type { ReadContext, ReadOptions, Statement } from "./statement";

export interface WorkerInput {
  bytes: Uint8Array;
  options: Omit<ReadOptions, "recall">;
  /** How many times the parent has answered `recall`. */
  answered: Int32Array;
}

export type WorkerMessage =
  | { source: Parameters<ReadContext["recall"]>[0] }
  | { statement: Statement }
  | { refusal: Pick<AppError, "code" | "message" | "details"> };

const { bytes, options, answered }: WorkerInput = workerData;
const send = (message: WorkerMessage) => parentPort?.postMessage(message);

/** The readers cannot await, so the thread sleeps until the answer comes. */
const recall: ReadContext["recall"] = (source) => {
  const before = Atomics.load(answered, 0);
  send({ source });
  while (Atomics.load(answered, 0) === before) Atomics.wait(answered, 0, before);
  return statementAnswersSchema.parse(parentPort && receiveMessageOnPort(parentPort)?.message);
};

try {
  send({ statement: readStatement(bytes, { ...options, recall }) });
} catch (error) {
  if (!isAppError(error)) throw error;
  const { code, message, details } = error;
  send({ refusal: { code, message, details } });
}
