import { constants } from "node:os";
import { printLine } from "./progress";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** If Ctrl-C ends the command during `work`, `lastWords` tidies up and says where that leaves things. */
export async function withLastWords<T>(lastWords: () => string, work: () => Promise<T>): Promise<T> {
  function leave(signal: (typeof SIGNALS)[number]) {
    printLine(lastWords(), process.stderr);
    process.exit(128 + constants.signals[signal]);
  }
  for (const signal of SIGNALS) process.on(signal, leave);
  try {
    return await work();
  } finally {
    for (const signal of SIGNALS) process.off(signal, leave);
  }
}
