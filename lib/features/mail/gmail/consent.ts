import { z } from "zod";
import { isAppError } from "@/lib/base/errors";
import { findSession } from "@/lib/platform/auth/sessions";
import { config } from "@/lib/platform/config";
import { sendEvent } from "@/lib/platform/jobs";
import type { ConsentProblem } from "../contract";
import { gmailConnectedForScan } from "../events";
import { sealCredentials, unsealCredentials } from "../mailboxes/credentials";
import { saveMailbox } from "../mailboxes/manage";
import { beginConsent, redeemConsent } from "./oauth";
import { isWithoutGmail, requestGmail, withBackoff } from "./request";

const COOKIE = "keepsake-gmail-consent";
const COOKIE_VALUE = new RegExp(`(?:^|; ?)${COOKIE}=([^;]+)`);
/** Long enough to find a password and pass Google's warning screens. */
const CONSENT_SECONDS = 30 * 60;

/** Waits in the browser, encrypted, while the user is at Google. */
const pendingSchema = z.object({
  userId: z.string(),
  sessionId: z.string().nullable(),
  state: z.string(),
  verifier: z.string(),
  expiresAt: z.number(),
  backfillMonths: z.number(),
  thenScan: z.boolean(),
});
type Pending = z.infer<typeof pendingSchema>;

const profileSchema = z.object({ emailAddress: z.string() });

interface Visit {
  userId: string;
  request: Request;
}

interface Wish extends Pick<Pending, "backfillMonths" | "thenScan"> {
  /** The account to reconnect. */
  address?: string;
}

/** Redirects to Google's consent screen. */
export async function sendToConsent(
  { userId, request }: Visit,
  { address, ...wish }: Wish,
): Promise<Response> {
  if (!config().google) return backToSettings("not-set-up", wish);
  try {
    const { url, ...secrets } = await beginConsent(address);
    const expiresAt = Date.now() + CONSENT_SECONDS * 1000;
    return redirect(url, { userId, sessionId: await sessionIdOf(request), expiresAt, ...secrets, ...wish });
  } catch (error) {
    return backToSettings(problemOf(error), wish);
  }
}

/** Takes Google's answer, but only in the session that asked. It connects a mailbox and signs nobody in. */
export async function returnFromConsent({ userId, request }: Visit): Promise<Response> {
  const answer = new URL(request.url).searchParams;
  const pending = unsealCredentials(
    COOKIE_VALUE.exec(request.headers.get("cookie") ?? "")?.[1] ?? "",
    pendingSchema,
  );
  const isOurs =
    pending?.userId === userId &&
    pending.sessionId === (await sessionIdOf(request)) &&
    pending.state === answer.get("state") &&
    pending.expiresAt > Date.now();
  if (!isOurs) return backToSettings("expired");
  if (answer.has("error")) return backToSettings("denied", pending);

  try {
    const credentials = await redeemConsent(answer, pending);
    if (!credentials) return backToSettings("unticked", pending);
    const { emailAddress } = await withBackoff(() =>
      requestGmail({ path: "profile", reply: profileSchema }, credentials.accessToken),
    );
    const { backfillMonths } = pending;
    await saveMailbox({
      userId,
      kind: "gmail",
      address: emailAddress.toLowerCase(),
      credentials,
      backfillMonths,
    });
  } catch (error) {
    return backToSettings(problemOf(error), pending);
  }
  if (pending.thenScan) await sendEvent(gmailConnectedForScan, { userId });
  return redirect(pending.thenScan ? "/cards" : "/settings/mail");
}

const sessionIdOf = async (request: Request) => (await findSession(request.headers))?.id ?? null;

function problemOf(error: unknown): ConsentProblem {
  if (!isAppError(error)) throw error;
  if (isWithoutGmail(error)) return "no-gmail";
  if (error.code === "conflict") return "too-many";
  return error.code === "forbidden" ? "refused" : "unavailable";
}

/** The address carries a code and never a message, which anyone could write into a link. */
function backToSettings(problem: ConsentProblem, wish?: Wish): Response {
  const next = wish?.thenScan ? "&then=scan" : "";
  return redirect(
    `/settings/mail?gmail=${problem}${next}${wish?.backfillMonths ? `&months=${wish.backfillMonths}` : ""}`,
  );
}

function redirect(location: string, pending?: Pending): Response {
  const cookie = [
    `${COOKIE}=${pending ? sealCredentials(pending) : ""}`,
    `Max-Age=${pending ? CONSENT_SECONDS : 0}`,
    "Path=/api/mailboxes/gmail; HttpOnly; SameSite=Lax",
    ...(config().url.startsWith("https:") ? ["Secure"] : []),
  ];
  return new Response(null, { status: 303, headers: { location, "set-cookie": cookie.join("; ") } });
}
