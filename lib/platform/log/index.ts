import pino from "pino";
import { isAppError } from "@/lib/base/errors";
import { processWide } from "@/lib/base/process-wide";

/** A line of a stack that names a place in the code. */
const FRAME = /(?<=^ {4}at ).+:\d+:\d+\)?$/gm;

/**
 * An error's kind and where it was thrown, without its message: database, parser and SDK messages
 * quote the data that caused them, and so may ours.
 */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const frames = error.stack?.replace(error.message, "").match(FRAME);
  return {
    type: error.name,
    code: "code" in error ? error.code : undefined,
    at: frames?.slice(0, isAppError(error) ? 1 : 8),
    cause: error.cause ? describeError(error.cause) : undefined,
  };
}

/** JSON lines on stderr. Log ids and counts, and errors as `err`; never mail, tokens or numbers. */
export const log = processWide("log", () =>
  pino(
    {
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError, error: describeError },
    },
    process.stderr,
  ),
);
