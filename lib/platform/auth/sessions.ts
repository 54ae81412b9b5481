import { getToken } from "next-auth/jwt";
import { DAY_MS } from "@/lib/base/dates";
import { config } from "@/lib/platform/config";
import { db, type Tx } from "@/lib/platform/db";
import type { User } from "@/lib/platform/db/generated/client";
import { isAdmitted } from "./allowed";

export const SESSION_DAYS = 90;

export interface Session {
  id: string;
  /** The Google account that opened it, or may have. Null when a link did. */
  googleId: string | null;
  user: User;
}

/** The cookie holds only a session's id, so that signing out ends the session and not just the cookie. */
export function sessionCookie() {
  const secure = config().url.startsWith("https:");
  return {
    name: `${secure ? "__Host-" : ""}keepsake.session`,
    secure,
    secret: config().deriveKey("sessions"),
  };
}

/** Takes a user's place in `transaction`, so that no Google sign-in opens a session while its account is being removed. */
export const SIGN_IN = "sign-in";

export async function createSession(
  userId: string,
  googleId: string | null = null,
  tx: Tx = db(),
): Promise<string> {
  const expiresAt = new Date(Date.now() + SESSION_DAYS * DAY_MS);
  return (await tx.session.create({ data: { userId, googleId, expiresAt } })).id;
}

export async function findSession(headers: Headers): Promise<Session | null> {
  const { name, secret } = sessionCookie();
  const req = { headers: { cookie: headers.get("cookie") ?? "" } };
  const token = await getToken({ req, cookieName: name, secret });
  if (!token?.sub) return null;
  const session = await db().session.findFirst({
    where: { id: token.sub, expiresAt: { gt: new Date() } },
    select: { id: true, googleId: true, user: true },
  });
  return session && isAdmitted(session.user) ? session : null;
}

export async function endSession(id: string): Promise<void> {
  await db().session.deleteMany({ where: { id } });
}

export async function pruneSessions(): Promise<void> {
  await db().session.deleteMany({ where: { expiresAt: { lt: new Date() } } });
}
