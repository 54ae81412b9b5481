import { AppError, isAppError } from "@/lib/base/errors";

/** A server's clock may be wrong, and must not silence a mailbox for weeks. */
const MAX_PAUSE_SECONDS = 24 * 3_600;

interface Pause {
  seconds: number;
  /** The provider named this time. Otherwise it is our guess. */
  isStated?: boolean;
  cause?: unknown;
}

/** A refusal of the whole account that passes by itself. */
export function pauseNeeded(message: string, { seconds, isStated = false, cause }: Pause): AppError {
  const retryAfterSeconds = Math.min(Math.max(Math.ceil(seconds), 1), MAX_PAUSE_SECONDS);
  return new AppError("rate_limited", message, { cause, retryAfterSeconds, details: { isStated } });
}

export const isPauseNeeded = (error: unknown): error is AppError =>
  isAppError(error) && error.code === "rate_limited";

/** The server took a request and failed it. That may be down to the one message or folder asked for. */
export function requestRefused(message: string, cause?: unknown): AppError {
  return new AppError("unavailable", message, { cause, details: { refused: true } });
}

export const isRequestRefused = (error: unknown): error is AppError =>
  isAppError(error) && error.details?.refused === true;
