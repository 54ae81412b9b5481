import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { AppError } from "@/lib/base/errors";
import { processWide } from "@/lib/base/process-wide";

const limiters = processWide("rate-limiters", () => new Map<string, RateLimiterMemory>());

interface Limit {
  /** What is counted, in the plural, as the refusal names it: "analyses". */
  name: string;
  /** Whose count it is, usually a user id. */
  key: string;
  /** Null turns the limit off. */
  perMinute: number | null;
}

/** Counts one request, and refuses it with 429 past the limit. Each instance counts for itself. */
export async function rateLimit({ name, key, perMinute }: Limit): Promise<void> {
  if (perMinute === null) return;
  const id = `${name}:${perMinute}`;
  const limiter = limiters.get(id) ?? new RateLimiterMemory({ points: perMinute, duration: 60 });
  limiters.set(id, limiter);
  try {
    await limiter.consume(key);
  } catch (refusal) {
    const waitMs = refusal instanceof RateLimiterRes ? refusal.msBeforeNext : 60_000;
    const retryAfterSeconds = Math.max(1, Math.ceil(waitMs / 1000));
    const message = `That is more than ${perMinute} ${name} a minute. Try again in ${retryAfterSeconds} s.`;
    throw new AppError("rate_limited", message, { retryAfterSeconds });
  }
}
