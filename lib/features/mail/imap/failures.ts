import { z } from "zod";
import { AppError, isAppError } from "@/lib/base/errors";
import type { ImapServer } from "../contract";
import { reconnectNeeded } from "../mailboxes/credentials";
import { pauseNeeded, requestRefused } from "../mailboxes/failures";

const CERTIFICATE_FAULT = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/;
const TLS_FAULT = /^ERR_SSL|^EPROTO$/;

/** Gmail sends these as a bare ALERT, so the words decide as well as the code. */
const QUOTA_SPENT = /OVERQUOTA|exceeded .*limits?\b/i;
const TOO_BUSY = /THROTTLED|too many .*(?:connections|requests|commands)|rate limit/i;
/** At sign-in only: Yahoo says the same of a single message that it will never give. */
const PASSING_AT_SIGN_IN =
  /^(?:UNAVAILABLE|LIMIT|INUSE|SERVERBUG) |temporar|try (?:again )?later|try again in|too many|(?:server|system) error/i;
const STATED_WAIT = /(?:again in|retry (?:after|in)|backoff time:?) (\d+) ?(millisecond|second|minute|hour)/i;
const UNIT_SECONDS: Record<string, number> = { millisecond: 0.001, second: 1, minute: 60, hour: 3_600 };
export const BUSY_SECONDS = 300;
const QUOTA_SECONDS = 3_600;

const text = z.string().catch("");
const flag = z.boolean().catch(false);
const failureSchema = z.object({
  code: text,
  serverResponseCode: text,
  /** The words of a NO or BAD. */
  responseText: text,
  /** The words of a BYE. */
  reason: text,
  authenticationFailed: flag,
  tlsFailed: flag,
});

function readFailure(cause: unknown) {
  const failure = failureSchema.parse(cause instanceof Object ? cause : {});
  const words = failure.responseText || failure.reason;
  return { ...failure, words, answer: `${failure.serverResponseCode} ${words}` };
}

function pauseFor(answer: string, host: string, cause: unknown): AppError {
  const [, count, unit = ""] = STATED_WAIT.exec(answer) ?? [];
  const stated = Number(count) * (UNIT_SECONDS[unit.toLowerCase()] ?? Number.NaN);
  const [message, guess] = QUOTA_SPENT.test(answer)
    ? [`${host} says that this account has used up its allowance for now.`, QUOTA_SECONDS]
    : [`${host} is too busy just now.`, BUSY_SECONDS];
  return pauseNeeded(message, { seconds: stated || guess, isStated: stated > 0, cause });
}

export function explainSignInFailure(cause: unknown, { host, port }: ImapServer): AppError {
  if (isAppError(cause)) return cause;
  const { code, serverResponseCode, answer, authenticationFailed, tlsFailed } = readFailure(cause);
  const unavailable = (message: string) => new AppError("unavailable", message, { cause });
  const isPassing = [QUOTA_SPENT, TOO_BUSY, PASSING_AT_SIGN_IN].some((pattern) => pattern.test(answer));
  if (isPassing && serverResponseCode !== "AUTHENTICATIONFAILED") return pauseFor(answer, host, cause);
  if (authenticationFailed) {
    return reconnectNeeded(`${host} refused the user name or password. Most providers need an app password.`);
  }
  if (CERTIFICATE_FAULT.test(code)) return unavailable(`The certificate of ${host} cannot be trusted.`);
  if (tlsFailed || TLS_FAULT.test(code)) {
    return unavailable(
      `${host} did not set up encryption on port ${port}. Use TLS on 993, or STARTTLS on 143.`,
    );
  }
  return unavailable(`${host} did not answer on port ${port}.`);
}

/** Some servers hang up on a message that they cannot read, so a lost connection counts as a refusal too. */
export function explainCommandFailure(cause: unknown, { host }: ImapServer): AppError {
  if (isAppError(cause)) return cause;
  const { answer, words } = readFailure(cause);
  if (QUOTA_SPENT.test(answer) || TOO_BUSY.test(answer)) return pauseFor(answer, host, cause);
  return requestRefused(words ? `${host} answered “${words}”` : `${host} stopped answering.`, cause);
}
