import { z } from "zod";
import { AppError, isAppError } from "@/lib/base/errors";
import { retry } from "@/lib/platform/retry";
import { reconnectNeeded } from "../mailboxes/credentials";
import { isPauseNeeded, pauseNeeded, requestRefused } from "../mailboxes/failures";
import { googleSettings } from "./oauth";

const TIMEOUT_MS = 60_000;
const MINUTE_SECONDS = 60;
const HOUR_SECONDS = 3_600;
const BACKOFF_MS = [1_000, 2_000, 4_000];
/** A longer wait is a pause of the mailbox, and keeps no request open. */
const MAX_STATED_WAIT_SECONDS = 5;
const RETRY_TIME = /Retry after (\d{4}-[\d-]+T[\d:.]+Z)/i;
const NO_GMAIL = /mail service not enabled/i;

const errorSchema = z.object({
  error: z.object({
    message: z.string().default(""),
    errors: z.array(z.object({ reason: z.string() })).default([]),
  }),
});

export interface GmailCall<Reply> {
  path: string;
  query?: Record<string, string>;
  reply: z.ZodType<Reply>;
}

/** One GET, with no retry. Every failure is an AppError whose code says what to do about it. */
export async function requestGmail<Reply>(
  { path, query, reply }: GmailCall<Reply>,
  accessToken: string,
  signal?: AbortSignal,
): Promise<Reply> {
  const url = new URL(`/gmail/v1/users/me/${path}?${new URLSearchParams(query)}`, googleSettings().gmailUrl);
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(url, {
    headers: { authorization: `Bearer ${accessToken}` },
    signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    cache: "no-store",
  }).catch((cause: unknown) => {
    signal?.throwIfAborted();
    throw new AppError("unavailable", "Gmail could not be reached.", { cause });
  });
  const body: unknown = await response.json().catch(() => null);
  signal?.throwIfAborted();
  if (!response.ok) throw explainFailure(response, body);
  const parsed = reply.safeParse(body);
  if (!parsed.success) throw new AppError("unavailable", "Gmail sent an answer that makes no sense.");
  return parsed.data;
}

/** Tries again, a few times, after a failure that is likely to pass within seconds. */
export const withBackoff = <Result>(call: () => Promise<Result>, signal?: AbortSignal): Promise<Result> =>
  retry(call, (error, failures) => waitAfter(error, BACKOFF_MS[failures]), signal);

function waitAfter(error: unknown, backoffMs: number | undefined): number | null {
  if (backoffMs === undefined) return null;
  if (!isPauseNeeded(error)) return isAppError(error) && error.code === "unavailable" ? backoffMs : null;
  const seconds = error.retryAfterSeconds ?? 0;
  if (error.details?.isStated) return seconds <= MAX_STATED_WAIT_SECONDS ? seconds * 1000 : null;
  return seconds <= MINUTE_SECONDS ? backoffMs : null;
}

/** A Google account can be made with any address, and then has no mailbox. */
export const isWithoutGmail = (error: AppError): boolean => error.details?.hasGmail === false;

/** Gmail names the time in its message, or as seconds or a date in the header. */
function statedSeconds(message: string, headers: Headers): number | null {
  const stated = RETRY_TIME.exec(message)?.[1] ?? headers.get("retry-after") ?? "";
  // By Gmail's own clock where it is given, since ours may be off.
  const now = Date.parse(headers.get("date") ?? "") || Date.now();
  const seconds = /^\d+$/.test(stated) ? Number(stated) : (Date.parse(stated) - now) / 1000;
  return seconds > 0 ? seconds : null;
}

function explainFailure({ status, headers }: Response, body: unknown): AppError {
  const error = errorSchema.safeParse(body).data?.error;
  const reason = error?.errors[0]?.reason;
  const stated = statedSeconds(error?.message ?? "", headers);
  const pause = (message: string, guess: number) =>
    pauseNeeded(message, { seconds: stated ?? guess, isStated: stated !== null });
  if (NO_GMAIL.test(error?.message ?? "")) {
    return new AppError(
      "forbidden",
      "This Google account has no Gmail. Connect its mail with IMAP instead.",
      {
        details: { reconnect: true, hasGmail: false },
      },
    );
  }
  switch (reason) {
    case "insufficientPermissions":
      return reconnectNeeded("Keepsake may not read this mailbox. Reconnect it, and leave Gmail ticked.");
    case "domainPolicy":
      return reconnectNeeded("This account's administrator has turned off Gmail access for apps.");
    case "accessNotConfigured":
      return reconnectNeeded(
        "The Gmail API is not enabled in your Google Cloud project. Enable it, then reconnect.",
      );
    case "dailyLimitExceeded":
      return pause("Gmail's daily limit is used up.", HOUR_SECONDS);
    // It comes at random, as a 400, and the same request then succeeds.
    case "failedPrecondition":
      return requestRefused("Gmail turned the request down, and gave no cause.");
  }
  // Gmail reports a spent quota as 403, which is no fault of the token.
  if (status === 429 || /ratelimitexceeded$/i.test(reason ?? "")) {
    return pause("Gmail asked Keepsake to slow down.", MINUTE_SECONDS);
  }
  if (status === 401) return new AppError("unauthorized", "Gmail did not accept the access token.");
  // Only in Gmail's own words: a proxy's 404 would have the message passed over for good.
  if (reason === "notFound") return new AppError("not_found", "Gmail no longer has that message.");
  if (status === 400) return new AppError("invalid", "Gmail did not understand the request.");
  const message = `Gmail is not working just now (status ${status}).`;
  if (stated !== null) return pause(message, stated);
  return error ? requestRefused(message) : new AppError("unavailable", message);
}
