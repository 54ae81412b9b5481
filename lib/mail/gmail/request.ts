import { z } from "zod";
import { AppError } from "@/lib/errors";
import { reconnectNeeded } from "@/lib/mail/mailboxes/credentials";
import { googleSettings } from "./oauth";

const TIMEOUT_MS = 60_000;
const HOUR_SECONDS = 3_600;

const errorSchema = z.object({ error: z.object({ errors: z.array(z.object({ reason: z.string() })) }) });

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
  if (!response.ok)
    throw explainFailure(response.status, errorSchema.safeParse(body).data?.error.errors[0]?.reason);
  const parsed = reply.safeParse(body);
  if (!parsed.success) throw new AppError("unavailable", "Gmail sent an answer that makes no sense.");
  return parsed.data;
}

function explainFailure(status: number, reason: string | undefined): AppError {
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
      return new AppError("rate_limited", "Gmail's daily limit is used up.", {
        retryAfterSeconds: HOUR_SECONDS,
      });
  }
  // Gmail reports a spent quota as 403, which is no fault of the token.
  if (status === 429 || /ratelimitexceeded$/i.test(reason ?? "")) {
    return new AppError("rate_limited", "Gmail asked Keepsake to slow down for a minute.");
  }
  if (status === 401) return new AppError("unauthorized", "Gmail did not accept the access token.");
  // Only in Gmail's own words: a proxy's 404 would have the message passed over for good.
  if (reason === "notFound") return new AppError("not_found", "Gmail no longer has that message.");
  if (status === 400) return new AppError("invalid", "Gmail did not understand the request.");
  return new AppError("unavailable", `Gmail is not working just now (status ${status}).`);
}
